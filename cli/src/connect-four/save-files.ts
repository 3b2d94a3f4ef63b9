import { existsSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { getSystemErrorMap } from 'node:util';
import { MAX_SAVE_BYTES, readSave, writeSave, type Board } from '@bigbrain/arcade/connect-four';

/** The disk, not the contents, is at fault. The message is the cause alone. */
export class FileError extends Error {}

const pathOf = (name: string): string => name.replace(/^~(?=[\\/])/, () => homedir());

function onDisk<T>(missing: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, errno } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') throw new FileError(missing);
    if (code === 'ERR_INVALID_ARG_VALUE') throw new FileError('A file cannot have that name.');
    const cause = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
    throw cause ? new FileError(`The system says: ${cause}.`) : error;
  }
}

function checkIsFile(path: string): void {
  const stats = statSync(path);
  if (!stats.isFile()) throw new FileError(stats.isDirectory() ? 'It is a folder.' : 'It is not an ordinary file.');
}

/** Finds `NAME.csv` too, as the browser names its downloads. Throws a FileError or a SaveError. */
export function loadBoard(name: string): Board {
  const path = [pathOf(name), `${pathOf(name)}.csv`].find(existsSync) ?? pathOf(name);
  const bytes = onDisk('There is no such file.', () => {
    checkIsFile(path);
    if (statSync(path).size > MAX_SAVE_BYTES) throw new FileError('It is too large to be a saved game.');
    return readFileSync(path);
  });
  return readSave(bytes);
}

/** Writes beside the file first, so that a full disk cannot cost the old game. */
function replace(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: statSync(path).mode });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Leaves a file that exists alone, unless told to overwrite it. Throws a FileError. */
export function saveBoard(name: string, board: Board, overwrite: boolean): 'saved' | 'exists' {
  const path = pathOf(name);
  return onDisk('There is no such folder.', () => {
    if (existsSync(path)) {
      checkIsFile(path);
      if (!overwrite) return 'exists';
      replace(realpathSync(path), writeSave(board));
    } else writeFileSync(path, writeSave(board), { flag: 'wx' });
    return 'saved';
  });
}
