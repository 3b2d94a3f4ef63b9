import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './paths.js';

const LOCKFILE = 'package-lock.json';
const SOURCES = [
  ...[LOCKFILE, 'package.json', 'tsconfig.base.json', '2.5.json'],
  ...['backend', 'cli', 'frontend', 'packages', 'util/build', 'util/build.ts'],
];
const NOT_SOURCE =
  /^(\.(?!env).*|node_modules|dist|e2e|testing|coverage|test-results|playwright-report)$|\.test\.tsx?$/;
const BUILT = ['dist/bigbrain.js', 'dist/app/index.html', 'dist/docs-assets'];

// Kept with the packages, so that deleting those forgets both, and neither is ever published.
const STAMPS = 'node_modules/.cache/bigbrain';

/**
 * @param {string} root
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(root, path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [path];
  const names = readdirSync(join(root, path)).filter((name) => !NOT_SOURCE.test(name));
  return names.sort().flatMap((name) => filesAt(root, `${path}/${name}`));
}

/**
 * Hashes content, because switching branches and back changes the times of files and nothing else.
 * @param {string} root
 * @param {string[]} paths
 */
function fingerprint(root, paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap((path) => filesAt(root, path)))
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/**
 * @param {string} root
 * @param {string} name
 */
function readStamp(root, name) {
  const path = join(root, STAMPS, name);
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

/**
 * @param {string} root
 * @param {string} name
 * @param {string} value
 */
function writeStamp(root, name, value) {
  mkdirSync(join(root, STAMPS), { recursive: true });
  writeFileSync(join(root, STAMPS, name), value);
}

/** Native packages are chosen for one platform, and a checkout can be shared between two, as under WSL. */
const installFingerprint = (/** @type {string} */ root) =>
  `${process.platform} ${process.arch} ${fingerprint(root, [LOCKFILE])}`;

export const isInstalled = (root = ROOT) => readStamp(root, 'install') === installFingerprint(root);
export const recordInstall = (root = ROOT) => writeStamp(root, 'install', installFingerprint(root));

export const sourcesFingerprint = (root = ROOT) => fingerprint(root, SOURCES);
export const isBuilt = (root = ROOT) =>
  BUILT.every((path) => existsSync(join(root, path))) && readStamp(root, 'build') === sourcesFingerprint(root);
export const recordBuild = (/** @type {string} */ sources, root = ROOT) => writeStamp(root, 'build', sources);
export const forgetBuild = (root = ROOT) => rmSync(join(root, STAMPS, 'build'), { force: true });
