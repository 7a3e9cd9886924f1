import type { z } from 'zod';
import { jsonFiles, RecordFolder } from './record-folder';
import type { Watcher } from './watcher';

/** Records that belong to no team, by name. */
export class SharedFolder<T extends { name: string }> extends RecordFolder<T> {
  constructor(
    readonly path: string,
    schema: z.ZodType<T>,
    onChange?: () => void,
  ) {
    super({ path, naming: jsonFiles(), schema, identify: (record, name) => ({ ...record, name }), onChange }, () => {});
  }

  async follow(watcher: Watcher): Promise<void> {
    await watcher.watch(this.path, (file) => this.refresh(file));
    await this.refresh();
  }

  /** By name. Fails, with the path, if one is damaged: there is no team to report that in. */
  list(): T[] {
    return [...this.damaged.keys(), ...this.records.keys()].sort().flatMap((name) => this.get(name) ?? []);
  }
}
