import { defineConfig } from '@playwright/test';
import { hasDisplay } from './build/setup/display.mjs';

export default defineConfig({
  testDir: 'e2e',
  // Vitest's files are *.test.ts.
  testMatch: '**/*.spec.ts',
  // These change the system, and have a command of their own.
  testIgnore: 'installers/**',
  // A real display has one keyboard focus. Without one, each worker gets a virtual display.
  workers: hasDisplay() ? 1 : '100%',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // These tests drive real processes, and a busy machine must not fail them.
  timeout: 120_000,
  expect: { timeout: 20_000 },
});
