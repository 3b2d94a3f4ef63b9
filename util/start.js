import { pathToFileURL } from 'node:url';
import { requireNode } from './bootstrap/node-version.js';
import { COMMAND } from './bootstrap/paths.js';

async function start() {
  const { ensureBuilt } = await import('./bootstrap/checkout.js');
  ensureBuilt();

  // npm moves to the package's root, but a relative `--data` is meant from where the user typed it.
  if (process.env.npm_lifecycle_event === 'start' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  // Serving in this process leaves no child for signals and the exit status to be relayed through.
  process.argv.splice(1, 1, COMMAND, 'serve');
  await import(pathToFileURL(COMMAND).href);
}

requireNode();
start();
