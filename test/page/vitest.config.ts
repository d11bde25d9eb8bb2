import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/page/browser.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    reporters: 'verbose',
  },
});
