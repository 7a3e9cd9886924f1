// npm runs this before it packs, after it installs in a checkout, and when it installs from a git address.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildIfStale } from './setup/bundles.mjs';
import { npm, ROOT, run } from './setup/run.mjs';

// For `npm install --global <git address>`, npm puts the build tools anywhere but here.
if (!existsSync(join(ROOT, 'node_modules/electron-vite'))) {
  run(npm('ci', '--global=false', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'));
}
buildIfStale();
