import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'node',
          include: ['{packages/*,backend,cli}/src/**/*.test.{ts,tsx}', 'util/**/*.test.ts'],
          setupFiles: ['util/testing/seed.ts'],
          testTimeout: 30_000,
          hookTimeout: 30_000,
        },
      },
      'frontend',
    ],
  },
});
