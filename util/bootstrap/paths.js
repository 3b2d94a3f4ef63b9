import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Not import.meta.dirname: this has to load on a Node that is too old, to get as far as saying so.
export const ROOT = join(fileURLToPath(import.meta.url), '..', '..', '..');
export const FRONTEND = join(ROOT, 'frontend');
export const DIST = join(ROOT, 'dist');
export const COMMAND = join(DIST, 'bigbrain.js');
