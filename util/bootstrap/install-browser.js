import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from '../browser.js';
import { installWithApt } from './apt.js';
import { run, toolScript } from './programs.js';

const ADVICE =
  'The browser tests need Chromium or Google Chrome. Install one (on Debian, `sudo apt-get install chromium`), ' +
  'or set CHROMIUM_PATH to the program.';

/** Ubuntu's package only fetches a snap, which does not run in a container. */
const isUbuntu = () =>
  existsSync('/etc/os-release') && /^ID(_LIKE)?=.*ubuntu/m.test(readFileSync('/etc/os-release', 'utf8'));

function installDebiansChromium() {
  const packages = ['chromium', 'fonts-liberation', 'fonts-noto-color-emoji'];
  if (!isUbuntu()) installWithApt('Installing Chromium with apt, for the browser tests...', packages);
}

function installWithPlaywright() {
  console.error("Downloading Playwright's Chromium, for the browser tests...");
  run(process.execPath, [toolScript('@playwright/test', 'playwright'), 'install', '--no-shell', 'chromium']);
}

/** Finds or installs a browser. If neither works, it says what to install and returns false. */
export function ensureBrowser() {
  try {
    if (!findChromium()) installDebiansChromium();
    if (!findChromium()) installWithPlaywright();
    if (findChromium()) return true;
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
  console.error(ADVICE);
  return false;
}
