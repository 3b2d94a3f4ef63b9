import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from '../browser.js';
import { run, toolScript } from './programs.js';

const ADVICE =
  'The browser tests need Chromium or Google Chrome. Install one (on Debian, `sudo apt-get install chromium`), ' +
  'or set CHROMIUM_PATH to the program.';

/** Ubuntu's package only fetches a snap, which does not run in a container. */
const isUbuntu = () =>
  existsSync('/etc/os-release') && /^ID(_LIKE)?=.*ubuntu/m.test(readFileSync('/etc/os-release', 'utf8'));

/** @param {string[]} args */
function aptGet(...args) {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=120', ...args];
  return process.getuid?.() === 0 ? run('env', command) : run('sudo', ['-n', 'env', ...command]);
}

function installWithApt() {
  const succeeds = (/** @type {string} */ program, /** @type {string[]} */ ...args) =>
    run(program, args, { stdio: 'ignore' });
  if (process.platform !== 'linux' || isUbuntu() || !succeeds('apt-get', '--version')) return;
  if (process.getuid?.() !== 0 && !succeeds('sudo', '-n', 'true')) return;
  console.error('Installing Chromium with apt, for the browser tests...');
  // One unreachable source fails the update, yet the lists that did arrive may be enough.
  aptGet('update');
  aptGet('install', '-y', '--no-install-recommends', 'chromium', 'fonts-liberation', 'fonts-noto-color-emoji');
}

function installWithPlaywright() {
  console.error("Downloading Playwright's Chromium, for the browser tests...");
  run(process.execPath, [toolScript('@playwright/test', 'playwright'), 'install', '--no-shell', 'chromium']);
}

/** Finds or installs a browser. If neither works, it says what to install and returns false. */
export function ensureBrowser() {
  try {
    if (!findChromium()) installWithApt();
    if (!findChromium()) installWithPlaywright();
    if (findChromium()) return true;
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
  console.error(ADVICE);
  return false;
}
