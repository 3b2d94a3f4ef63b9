import { pathToFileURL } from 'node:url';
import { endWithNpm } from './bootstrap/end-with-npm.js';
import { requireNode } from './bootstrap/node-version.js';
import { COMMAND } from './bootstrap/paths.js';

async function start() {
  const { ensureBuilt } = await import('./bootstrap/checkout.js');
  const underNpm = process.env.npm_lifecycle_event === 'start';
  if (underNpm) endWithNpm();
  ensureBuilt();

  // npm moves to the package's root, but a relative `--data` is meant from where the user typed it.
  if (underNpm && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  // Serving in this process leaves no child for signals and the exit status to be relayed through.
  process.argv.splice(1, 1, COMMAND, 'serve');
  await import(pathToFileURL(COMMAND).href);
}

requireNode();
start();
