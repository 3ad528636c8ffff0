import { defineConfig } from 'vitest/config';

/** These mock modules. The other tests share their modules, which spares loading them for each file. */
const ISOLATED = ['test/execution/worker-pool.test.ts'];
const WINDOW = ['test/e2e/*.test.ts', 'test/shells/desktop/*.test.ts'];

export default defineConfig({
  test: {
    setupFiles: ['test/support/seed-properties.ts'],
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'window',
          include: WINDOW,
          isolate: false,
          globalSetup: 'test/support/build.ts',
          testTimeout: 120_000,
        },
      },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      {
        extends: true,
        test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: [...ISOLATED, ...WINDOW], isolate: false },
      },
    ],
  },
});
