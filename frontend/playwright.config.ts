import { defineConfig } from '@playwright/test';
import { findChromium } from '../util/browser.js';

const BOTH_ADAPTERS = /(host|players|editor|lobby)-path\.spec\.ts/;

export default defineConfig({
  testDir: 'e2e',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findChromium(),
      // quiz.test stands for a LAN address: plain HTTP that is not localhost. Nothing else resolves.
      args: ['--host-resolver-rules=MAP quiz.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    },
  },
  projects: [
    { name: 'v1', testMatch: '*.spec.ts' },
    { name: 'classic', testMatch: BOTH_ADAPTERS },
    { name: 'stock', testMatch: BOTH_ADAPTERS },
    { name: 'screenshots', testMatch: '*.shots.ts' },
  ].filter(({ name }) => (name === 'screenshots') === Boolean(process.env.SCREENSHOTS)),
});
