import { spawn, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { endWithNpm } from './bootstrap/end-with-npm.js';
import { FRONTEND, ROOT } from './bootstrap/paths.js';
import { toolScript } from './bootstrap/programs.js';

const CLOSING_MS = 3000;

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

function stop(exitCode: number, afterMs = 0): void {
  if (stopping) return;
  stopping = true;
  process.exitCode = exitCode;
  setTimeout(() => halves.forEach((half) => half.kill()), afterMs).unref();
}

endWithNpm();
// Ctrl-C has reached both halves already, and the watcher takes a second signal as an order to kill.
process.on('SIGINT', () => stop(0, CLOSING_MS));
process.on('SIGTERM', () => stop(0));
for (const half of halves) half.on('exit', (code) => stop(code ?? 0));
