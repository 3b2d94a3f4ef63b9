import { spawn, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { FRONTEND, ROOT } from './bootstrap/paths.js';
import { toolScript } from './bootstrap/programs.js';

// Neither half gets the keyboard: each would take it for shortcuts of its own.
const start = (cwd: string, args: string[]): ChildProcess =>
  spawn(process.execPath, args, { cwd, stdio: ['ignore', 'inherit', 'inherit'] });

const serve = ['cli/src/main.ts', 'serve', '--data', join(ROOT, 'data'), ...process.argv.slice(2)];

console.log("Open Vite's address. In development the backend's port has only the APIs.");
const halves = [
  start(ROOT, [toolScript('tsx'), 'watch', '--clear-screen=false', ...serve]),
  start(FRONTEND, [toolScript('vite'), '--clearScreen', 'false']),
];

let stopping = false;

function stop(exitCode: number): void {
  if (stopping) return;
  stopping = true;
  process.exitCode = exitCode;
  for (const half of halves) half.kill();
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop(0));
for (const half of halves) half.on('exit', (code) => stop(code ?? 0));
