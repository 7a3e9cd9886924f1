import { join } from 'node:path';

/** Our runtime, and the folder in which our bundles lie side by side. */
export interface OwnFiles {
  runtime: string;
  bundles: string;
}

let lasting: OwnFiles | undefined;

/** From now on, whatever may outlive this process is run from these. */
export function preferFiles(files: OwnFiles): void {
  lasting = files;
}

export const ownRuntime = (): string => lasting?.runtime ?? process.execPath;

export const ownBundle = (name: 'clawteam' | 'headless' | 'pty-host' | 'scripted-agent'): string =>
  join(lasting?.bundles ?? __dirname, `${name}.cjs`);
