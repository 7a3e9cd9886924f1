import { enableCompileCache, flushCompileCache } from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';

/** What is loaded from now on is compiled once, and not at every start. */
export function cacheCompiledCode(): void {
  enableCompileCache(join(app.getPath('userData'), 'Compile Cache'));
  // Node would write it as it exits, which `app.exit` cuts short.
  app.once('will-quit', () => flushCompileCache());
}
