import { join } from 'node:path';
import { build } from 'vite';
import { FRONTEND } from '../bootstrap/paths.js';
import { precompress } from './precompress';

export async function buildApp(dist: string): Promise<void> {
  const outDir = join(dist, 'app');
  // Vite would ship React's development build under any other value, such as a test runner's.
  process.env.NODE_ENV = 'production';
  await build({ root: FRONTEND, logLevel: 'warn', build: { outDir, emptyOutDir: true, reportCompressedSize: false } });
  await precompress(outDir);
}
