import nodeModule from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';

/** Electron's Node has these, and the oldest one whose types we build with does not. */
const cache = nodeModule as unknown as { enableCompileCache(folder: string): void; flushCompileCache(): void };

/** What is loaded from now on is compiled once, and not at every start. */
export function cacheCompiledCode(): void {
  cache.enableCompileCache(join(app.getPath('userData'), 'Compile Cache'));
  // Node would write it as it exits, which `app.exit` cuts short.
  app.once('will-quit', () => cache.flushCompileCache());
}
