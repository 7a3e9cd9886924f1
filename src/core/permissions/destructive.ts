import { commandsIn } from './shell';

export const DISK_TOOLS = [
  'mkfs',
  'mkswap',
  'fdisk',
  'cfdisk',
  'sfdisk',
  'gdisk',
  'sgdisk',
  'parted',
  'wipefs',
  'blkdiscard',
  'shred',
  'diskpart',
];
/** How the names of disks in /dev begin. */
export const DISK_DEVICES = ['sd', 'hd', 'vd', 'xvd', 'nvme', 'mmcblk', 'disk', 'rdisk', 'mapper'];
const DISK_DEVICE = new RegExp(`^(of=)?/dev/(${DISK_DEVICES.join('|')})`);
const GIT_OPTIONS_WITH_VALUE = new Set(['-C', '-c', '--git-dir', '--work-tree', '--namespace']);

export interface Surroundings {
  /** Where the agent may delete freely. */
  worktree: string;
  /** Where the command starts, if not there. */
  cwd?: string;
  /** The team's own: a command that holds one of these asks too. `*` stands for anything. */
  patterns: string[];
}

/** Why a shell line needs the person's yes in every permission mode, if it does. */
export function whyDestructive(line: string, { worktree, cwd = worktree, patterns }: Surroundings): string | undefined {
  let commands: string[][];
  try {
    commands = commandsIn(line);
  } catch {
    return 'cannot be read';
  }
  const root = resolvePath([], worktree) ?? [];
  // A `cd` in a subshell ends with it, so where a line may have one, each folder so far could be the current one.
  const mayGoBack = /[(`]|\bpopd\b|sh\s+-[a-z]*c\b/.test(line);
  let folders = [resolvePath([], cwd)];
  for (const words of commands) {
    const [program = '', ...args] = words;
    if (program === 'cd' || program === 'pushd')
      folders = [...(mayGoBack ? folders : []), resolvePath(folders.at(-1), operands(args)[0] ?? '~')];
    const isInside = (path: string): boolean => folders.every((folder) => isWithin(root, resolvePath(folder, path)));
    const pattern = patterns.find((candidate) => matches(candidate, words.join(' ')));
    const reason = pattern ? `matches the team's pattern "${pattern}"` : builtInReason(program, args, isInside);
    if (reason) return reason;
  }
  return undefined;
}

function builtInReason(program: string, args: string[], isInside: (path: string) => boolean): string | undefined {
  if (program === 'git') return gitReason(args);
  if (deletedTrees(program, args).some((path) => !isInside(path))) return 'deletes recursively outside the worktree';
  if (dumpsEnvironment(program, args)) return 'prints the environment, which holds keys';
  const writesDevice = args.some(
    (arg, index) => DISK_DEVICE.test(arg) && (arg.startsWith('of=') || args[index - 1]?.startsWith('>')),
  );
  const erases = program === 'diskutil' && /^(erase|partition|zero|reformat)/i.test(args[0] ?? '');
  return DISK_TOOLS.includes(program.replace(/^mkfs\..+/, 'mkfs')) || writesDevice || erases
    ? 'can destroy a disk'
    : undefined;
}

function gitReason(all: string[]): string | undefined {
  const start = all.findIndex(
    (word, index) => !word.startsWith('-') && !GIT_OPTIONS_WITH_VALUE.has(all[index - 1] ?? ''),
  );
  const [verb, ...args] = all.slice(start);
  const isForced = hasOption(args, 'f', '--force');
  if (
    verb === 'push' &&
    (isForced || hasOption(args, 'd', '--delete', '--mirror') || args.some((arg) => /^[+:]/.test(arg)))
  )
    return 'is a forced push';
  if (verb === 'reset' && args.includes('--hard')) return 'is a hard reset';
  if (verb === 'clean' && isForced && !hasOption(args, 'n', '--dry-run')) return 'is a forced clean';
  return undefined;
}

function deletedTrees(program: string, args: string[]): string[] {
  if (program === 'find' && (args.includes('-delete') || args.includes('rm'))) {
    const starts = args.slice(
      0,
      args.findIndex((arg) => /^[-(!]/.test(arg)),
    );
    return (starts.length > 0 ? starts : ['.']).map((start) => `${start}/*`);
  }
  if (program !== 'rm' || !hasOption(args, 'rR', '--recursive')) return [];
  // With no operand, they come from somewhere that we cannot see, such as xargs.
  return operands(args).length > 0 ? operands(args) : ['$unknown'];
}

function dumpsEnvironment(program: string, args: string[]): boolean {
  if (args.some((arg) => /^\/proc\/[^/]+\/environ$/.test(arg))) return true;
  if (program === 'printenv')
    return operands(args).length === 0 || args.some((arg) => /KEY|TOKEN|SECRET|PASSW/i.test(arg));
  if (program === 'set') return args.length === 0 || args[0]?.startsWith('>') === true;
  return ['env', 'export', 'declare', 'typeset'].includes(program) && operands(args).length === 0;
}

/** `letters` may stand in a cluster such as `-rf`, and a long option may go on, as `--force-with-lease` does. */
function hasOption(args: string[], letters: string, ...long: string[]): boolean {
  return args.some(
    (arg) =>
      long.some((option) => arg.startsWith(option)) ||
      (/^-[A-Za-z]+$/.test(arg) && [...letters].some((letter) => arg.includes(letter))),
  );
}

/** The words before any redirection that are no options. */
function operands(args: string[]): string[] {
  const redirection = args.findIndex((arg) => /^[<>]/.test(arg));
  return args.slice(0, redirection < 0 ? undefined : redirection).filter((arg) => !arg.startsWith('-'));
}

/** A path's segments, or nothing if it depends on what only the shell knows. */
function resolvePath(base: string[] | undefined, path: string): string[] | undefined {
  if (/^~|[$`]|\{.*,/.test(path)) return undefined;
  const segments = /^([A-Za-z]:)?[\\/]/.test(path) ? [] : base && [...base];
  for (const segment of path.split(/[\\/]/)) {
    if (segment === '..') segments?.pop();
    else if (segment !== '.' && segment !== '') segments?.push(segment);
  }
  return segments;
}

/** The worktree itself is not within it. */
function isWithin(root: string[], path: string[] | undefined): boolean {
  return path !== undefined && path.length > root.length && root.every((segment, index) => segment === path[index]);
}

function matches(pattern: string, command: string): boolean {
  let position = 0;
  for (const piece of pattern.split('*')) {
    position = command.indexOf(piece, position);
    if (position < 0) return false;
    position += piece.length;
  }
  return true;
}
