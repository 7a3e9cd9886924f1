import { mkdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import type { ServerChannel } from '../core/protocol/messages';
import { isName } from '../core/schema';
import { SpoolFolder } from '../supervisor/spool/spool-folder';
import { listFolder } from '../supervisor/store/files';
import { foldersOf, teamsFolder } from './folders';

/** Serves agents whose sandbox blocks sockets, each through a folder in its berth. */
export class Spools {
  readonly #served = new Set<string>();

  constructor(
    private readonly dataDir: string,
    private readonly onConnection: (channel: ServerChannel, berth: string) => void,
  ) {}

  /** For the agents that an earlier process of this worker left running. */
  async adopt(): Promise<void> {
    for (const team of await listFolder(teamsFolder(this.dataDir))) {
      const agents = await listFolder(join(teamsFolder(this.dataDir), team));
      for (const agent of agents.filter(isName)) this.provide(`${team}/${agent}`);
    }
  }

  provide(berth: string): string {
    const path = join(foldersOf(this.dataDir, berth).own, 'spool');
    mkdirSync(path, { recursive: true, mode: 0o700 });
    if (this.#served.has(berth)) return path;
    this.#served.add(berth);
    const folder = new SpoolFolder(path, (channel) => this.onConnection(channel, berth));
    watch(path, (_event, file) => void folder.refresh(file ?? undefined)).on('error', () => this.#served.delete(berth));
    void folder.refresh();
    return path;
  }
}
