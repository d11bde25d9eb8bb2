import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/action/act/runner.ts'], testTimeout: 180_000, reporters: 'verbose' },
});
