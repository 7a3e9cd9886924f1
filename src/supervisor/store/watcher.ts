import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Unsubscribe } from '../../core/signal';
import { runFolder } from '../../wire/holder';
import { Pending } from '../async/pending';
import { type HintListener, WatchedFolder } from './watched-folder';

/** A marker that takes longer has been lost, and other events may have been too. */
const MARKER_TIMEOUT_MS = 2000;

/** Tells the store of changes that editors and ClawTeam make in the data folder. */
export class Watcher {
  /** The work that follows from what was read. */
  readonly reactions = new Pending();
  /** The reading that hints have set off. */
  readonly #readings = new Pending();
  readonly #root: WatchedFolder;
  readonly #markerFolder: string;
  readonly #awaitedMarkers = new Map<string, () => void>();
  #markerCount = 0;

  constructor(dataDir: string) {
    this.#root = this.#newFolder(dataDir);
    this.#markerFolder = join(runFolder(dataDir), 'markers');
  }

  async start(): Promise<void> {
    rmSync(this.#markerFolder, { recursive: true, force: true });
    mkdirSync(this.#markerFolder, { recursive: true });
    writeFileSync(join(this.#markerFolder, String(this.#markerCount)), '');
    await this.watch(this.#markerFolder, (name) => this.#awaitedMarkers.get(name ?? '')?.());
  }

  /** Resolves once hints are flowing, so that a scan made after it misses nothing. */
  async watch(path: string, listener: HintListener): Promise<Unsubscribe> {
    const folder = this.#folderAt(path);
    folder.listeners.add(listener);
    await folder.attached;
    return () => {
      folder.listeners.delete(listener);
      this.#prune(folder);
    };
  }

  /** Resolves once every change made before the call has been read. Events come in order, so a marker proves it. */
  async flush(): Promise<void> {
    if (!(await this.#passMarker())) await this.#root.reload();
    // Not for later hints too, which may never stop coming.
    await this.#readings.current();
    await this.reactions.settled();
  }

  close(): Promise<void> {
    return this.#root.close();
  }

  async #passMarker(): Promise<boolean> {
    const name = String(this.#markerCount + 1);
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise<boolean>((resolve) => {
        timer = setTimeout(resolve, MARKER_TIMEOUT_MS, false);
        this.#awaitedMarkers.set(name, () => resolve(true));
        // Every command waits for this, and renaming one file is much cheaper than making a new one.
        renameSync(join(this.#markerFolder, String(this.#markerCount)), join(this.#markerFolder, name));
        this.#markerCount++;
      });
    } catch {
      // A full or read-only disk takes no marker, and reading must still work.
      return false;
    } finally {
      clearTimeout(timer);
      this.#awaitedMarkers.delete(name);
    }
  }

  /** Every folder on the way is watched too, which is how one that appears later is noticed. */
  #folderAt(path: string): WatchedFolder {
    if (path === this.#root.path) return this.#root;
    const parent = this.#folderAt(dirname(path));
    const folder = parent.children.get(basename(path)) ?? this.#newFolder(path, parent);
    parent.children.set(basename(path), folder);
    return folder;
  }

  #newFolder(path: string, parent?: WatchedFolder): WatchedFolder {
    const folder = new WatchedFolder(path, (work) => this.#readings.run(work));
    folder.attached = (parent?.attached ?? Promise.resolve()).then(() => folder.attach());
    return folder;
  }

  #prune(folder: WatchedFolder): void {
    if (folder === this.#root || folder.listeners.size > 0 || folder.children.size > 0) return;
    const parent = this.#folderAt(dirname(folder.path));
    parent.children.delete(basename(folder.path));
    this.reactions.run(folder.close());
    this.#prune(parent);
  }
}
