import { isBuilt, isInstalled, recordInstall } from './freshness.js';
import { run, runNpm, toolScript } from './programs.js';

/**
 * Standard output is left to the caller, since `npm pack --json` runs this too.
 * @type {import('node:child_process').SpawnSyncOptions}
 */
const TO_STANDARD_ERROR = { stdio: ['ignore', 2, 2] };

const INSTALL = [
  ...['install', '--no-save', '--include=dev', '--no-audit', '--no-fund'],
  // Our own `prepare` would come back here, and no dependency needs its script.
  '--ignore-scripts',
  // An outer npm hands its flags down through the environment.
  ...['--global=false', '--location=project', '--install-links=false', '--dry-run=false'],
];

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function hasBuildTools() {
  try {
    return ['tsx', 'esbuild', 'vite'].every((name) => toolScript(name));
  } catch {
    return false;
  }
}

/** Notes that npm has just installed by itself, unless it left out the development packages. */
export function acceptInstall() {
  if (hasBuildTools()) recordInstall();
}

/** Installs if the lockfile has changed, and builds if a source has. A failure ends the process. */
export function ensureBuilt() {
  if (!isInstalled() || !hasBuildTools()) {
    console.error('Installing packages...');
    if (!runNpm(INSTALL, TO_STANDARD_ERROR)) fail('The packages could not be installed. npm gives the reason above.');
    recordInstall();
  }
  if (!isBuilt()) {
    console.error('Building BigBrain...');
    const built = run(process.execPath, [toolScript('tsx'), 'util/build.ts'], TO_STANDARD_ERROR);
    if (!built) fail('The build failed. The reason is above.');
  }
}
