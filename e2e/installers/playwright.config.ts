import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config';

export default defineConfig(usual, { testDir: '.', testIgnore: [], workers: 1, timeout: 600_000 });
