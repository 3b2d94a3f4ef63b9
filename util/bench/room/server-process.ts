import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';

export interface ServerProcess {
  port: number;
  /** Of all its threads, user and system. */
  cpuMs(): number;
  memoryMb(which: 'VmHWM' | 'VmRSS'): number;
}

/** Gives the servers the first core that this process may use, and keeps the others for the players. */
function shareCores(): string | undefined {
  if (availableParallelism() < 2 || spawnSync('taskset', ['-V']).status !== 0) return undefined;
  const allowed = /Cpus_allowed_list:\s*(\S+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1] ?? '';
  const [first, ...rest] = allowed.split(',').flatMap((range) => {
    const [low = 0, high = low] = range.split('-').map(Number);
    return Array.from({ length: high - low + 1 }, (_, at) => low + at);
  });
  execFileSync('taskset', ['-acp', rest.join(), String(process.pid)]);
  return String(first);
}

export const SERVER_CORE = shareCores();

function gauges(pid: number | undefined): Omit<ServerProcess, 'port'> {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const threadMs = (thread: string): number => parseInt(read(`task/${thread}/schedstat`)) / 1e6;
  return {
    cpuMs: () => readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + threadMs(thread), 0),
    memoryMb: (which) => Number(new RegExp(`${which}:\\s*(\\d+)`).exec(read('status'))?.[1]) / 1024,
  };
}

/** Runs a Node script on a new data folder, which is its last argument, for as long as `work` takes. */
export async function withServer<T>(script: string[], work: (server: ServerProcess) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'bigbrain-bench-'));
  const args = [...script, folder];
  // A BIGBRAIN_ variable could point the load at a real database.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('BIGBRAIN_')));
  const child = SERVER_CORE
    ? spawn('taskset', ['-c', SERVER_CORE, process.execPath, ...args], { env })
    : spawn(process.execPath, args, { env });
  child.stderr.pipe(process.stderr);
  const exited = once(child, 'exit');
  const abandon = (): void => {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once('exit', abandon);
  try {
    const port = await new Promise<number>((resolve, reject) => {
      child.stdout.on('data', (text) => {
        const found = /http:\/\/[\w.]+:(\d+)/.exec(String(text));
        if (found) resolve(Number(found[1]));
        else if (/"level":(50|60|"error")/.test(String(text))) process.stderr.write(text);
      });
      exited.then(() => reject(new Error(`${script.join(' ')} ended before it was ready.`)), reject);
    });
    return await work({ port, ...gauges(child.pid) });
  } finally {
    child.kill();
    await exited;
    process.off('exit', abandon);
    abandon();
  }
}
