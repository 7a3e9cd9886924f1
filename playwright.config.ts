import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // Vitest's files are *.test.ts.
  testMatch: '**/*.spec.ts',
  // These change the system, and have a command of their own.
  testIgnore: 'installers/**',
  // The windows share one display, and so one keyboard focus.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // These tests drive real processes, and a busy machine must not fail them.
  timeout: 120_000,
  expect: { timeout: 20_000 },
});
