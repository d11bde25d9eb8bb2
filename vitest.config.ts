import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Only a guard against a hang: speed is the benchmark's business.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: '100%',
    // Its ES modules name each other without extensions, which only a bundler can follow.
    server: { deps: { inline: ['sucrase'] } },
    projects: [
      {
        extends: true,
        // These start no process and keep no state, so a worker loads the source only once.
        test: { name: 'unit', include: ['test/unit/**/*.test.ts'], isolate: false },
      },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['test/**/*.test.ts'],
          exclude: ['test/unit/**'],
          globalSetup: 'test/support/build.ts',
        },
      },
    ],
  },
});
