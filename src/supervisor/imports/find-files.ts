import { existsSync, realpathSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { Failure } from '../../core/failure';
import { type Format, placeOf } from '../../core/imports/formats';
import { compareText } from '../../core/text';
import { holds } from '../files/documents';
import { FATAL, runGit } from '../git/git';

const MAX_DEPTH = 8;
const PASSED_OVER = /^(node_modules|vendor|target|dist|\.(?!(claude|cursor|windsurf|github)$).*)$/;

export interface FoundFile {
  path: string;
  /** Its repository, or else its project. */
  root: string;
  /** As it is shown: from the root. */
  file: string;
  /** The same from any checkout of its repository. */
  source: string;
  /** Missing for a file that was named, and is in no format's place. */
  format?: Format;
  /** The folder that it speaks for, and that folder's place in the project. */
  home: string;
  subfolder: string;
  /** Why it is not read. */
  obstacle?: string;
}

const withSlashes = (path: string): string => path.split(sep).join('/');

/** The file, or those in the folder that can be imported. */
export async function findFiles(wanted: string): Promise<{ files: FoundFile[]; isFolder: boolean }> {
  if (!existsSync(wanted)) throw new Failure('not-found', `There is nothing at ${wanted}.`);
  const top = realpathSync.native(wanted);
  const isFolder = statSync(top).isDirectory();
  const folder = isFolder ? top : dirname(top);
  const { exitCode, stdout } = await runGit(folder, ['rev-parse', '--show-toplevel'], { expect: [FATAL] });
  const repo = exitCode === 0 ? realpathSync.native(stdout) : undefined;

  const describe = (path: string): FoundFile => {
    const place = placeOf(withSlashes(path));
    const home = place ? join(place.home || sep) : dirname(path);
    const root = repo ?? (holds(folder, home) ? folder : home);
    const file = withSlashes(relative(root, path));
    const subfolder = place && holds(root, home) ? withSlashes(relative(root, home)) : '';
    return { path, root, file, source: repo ? file : withSlashes(path), format: place?.format, home, subfolder };
  };
  if (!isFolder) return { files: [describe(top)], isFolder };

  const files = (await walk(top, MAX_DEPTH)).sort(compareText).map(describe);
  if (files.length === 0)
    throw new Failure('not-found', `${top} holds no plan, OpenSpec change, agent, editor rule or schedule to import.`);
  return {
    files: files.map((found) => ({ ...found, obstacle: obstacleTo(found, files, repo ?? top, top) })),
    isFolder,
  };
}

function obstacleTo(
  { path, format, home }: FoundFile,
  all: FoundFile[],
  root: string,
  top: string,
): string | undefined {
  // A repository from elsewhere must not be able to put the person's own files into a prompt.
  if (!existsSync(path) || !holds(root, realpathSync.native(path))) return 'it is a link that leads out of the project';
  if (format === 'agent' && /[\\/]agents[\\/](.*[\\/])?skills[\\/]/.test(path)) return 'it is a skill, not an agent';
  if (['plan', 'agent-team', 'scheduler'].includes(format ?? '') && !holds(home, top))
    return 'it belongs to a subfolder. Name the file to import it';
  const isPlan = (other: FoundFile): boolean => other.home === home && /plan\.md$/i.test(other.path);
  return format === 'plan' && /roadmap\.md$/i.test(path) && all.some(isPlan)
    ? 'tasks/plan.md takes its place. Name the file to import it'
    : undefined;
}

async function walk(folder: string, depth: number): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const found = entries.map((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return placeOf(withSlashes(path)) ? [path] : [];
    // A folder with its own `.git` is another project, or a worktree of this one.
    const isOurs = depth > 0 && !PASSED_OVER.test(entry.name) && !existsSync(join(path, '.git'));
    return isOurs ? walk(path, depth - 1) : [];
  });
  return (await Promise.all(found)).flat();
}
