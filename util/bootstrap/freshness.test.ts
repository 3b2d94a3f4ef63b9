import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { isBuilt, isInstalled, recordBuild, recordInstall, sourcesFingerprint } from './freshness.js';

let root;

function write(path, content = 'changed') {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content);
}
const remove = (path) => rmSync(join(root, path), { recursive: true });
const state = () => ({ installed: isInstalled(root), built: isBuilt(root) });

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'bigbrain-checkout-'));
  const built = ['dist/bigbrain.js', 'dist/app/index.html', 'dist/docs-assets/index.css'];
  for (const path of ['package-lock.json', 'cli/src/main.ts', ...built]) write(path, 'original');
  recordInstall(root);
  recordBuild(sourcesFingerprint(root), root);
});
afterEach(() => remove('.'));

describe('a built checkout', () => {
  it.each([
    'README.md',
    'cli/src/main.test.ts',
    'frontend/e2e/host.spec.ts',
    'frontend/node_modules/x',
    'data/games.db',
  ])('needs nothing after a change to %s', (path) => {
    write(path);
    expect(state()).toEqual({ installed: true, built: true });
  });

  it('needs nothing after a source is saved unchanged', () => {
    write('cli/src/main.ts', 'original');
    expect(state()).toEqual({ installed: true, built: true });
  });

  it.each(['cli/src/main.ts', 'packages/core/src/new.ts', 'frontend/backend.config.json', '2.5.json'])(
    'needs only a build after a change to %s',
    (path) => {
      write(path);
      expect(state()).toEqual({ installed: true, built: false });
    },
  );

  it.each(['cli/src/main.ts', 'dist/app'])('needs only a build after %s is deleted', (path) => {
    remove(path);
    expect(state()).toEqual({ installed: true, built: false });
  });

  it('needs both after the lockfile changes', () => {
    write('package-lock.json');
    expect(state()).toEqual({ installed: false, built: false });
  });
});
