import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { precompress } from './precompress';

it('text files at any depth get compressed siblings, and fonts get none', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'bigbrain-app-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const assets = join(folder, 'assets');
  mkdirSync(assets);
  for (const name of ['app.js', 'font.woff2']) writeFileSync(join(assets, name), 'content');

  await precompress(folder);

  expect(readdirSync(assets).sort()).toEqual(['app.js', 'app.js.br', 'app.js.gz', 'font.woff2']);
  expect(String(gunzipSync(readFileSync(join(assets, 'app.js.gz'))))).toBe('content');
  expect(String(brotliDecompressSync(readFileSync(join(assets, 'app.js.br'))))).toBe('content');
});
