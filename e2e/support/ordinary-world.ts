import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shlex';
import { World } from './world';

const NOBODY = 65534;
export const IS_ROOT = process.getuid?.() === 0;

/** A world whose programs never run as root. Where the tests do, all that it starts runs as nobody. */
export class OrdinaryWorld extends World {
  constructor() {
    super();
    if (!IS_ROOT) return;
    this.git('config --global safe.directory *', this.home);
    this.folder('app-data');
    if (process.env.XAUTHORITY) {
      this.display.XAUTHORITY = join(this.home, '.Xauthority');
      copyFileSync(process.env.XAUTHORITY, this.display.XAUTHORITY);
    }
    chmodSync(this.root, 0o755);
  }

  /** Makes these the world's CLI and app. */
  use(cli: string[], [executable, ...args]: string[]): void {
    const asUser = IS_ROOT ? ['/usr/bin/setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'] : [];
    const script = `#!/bin/sh\nexec ${[...asUser, executable].map(quote).join(' ')} "$@"\n`;
    this.cli = [...asUser, ...cli];
    this.app = [IS_ROOT ? this.executable('app', script) : executable, ...args];
    this.handOver();
  }

  /** Gives the user what the test has written. */
  handOver(): void {
    if (IS_ROOT) execFileSync('chown', ['-Rf', `${NOBODY}:${NOBODY}`, this.root, '--from=0']);
  }
}
