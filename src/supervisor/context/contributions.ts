import { existsSync } from 'node:fs';
import type { AgentCommit, Overlap } from '../../core/context/commands';
import { compareText } from '../../core/text';
import type { Workspace } from '../../core/workspaces/workspace';
import { mergeTrees } from '../git/commits';
import { FATAL, git } from '../git/git';
import { splitNul, standingBase } from '../git/repository';

export interface Contribution {
  workspace: Workspace;
  /** Newest first. */
  commits: AgentCommit[];
  files: string[];
}

/**
 * What each agent has itself committed. A branch also holds whatever it took from the team branch, so the reflogs say
 * who made each commit.
 */
export async function contributionsOf(workspaces: Workspace[]): Promise<Contribution[]> {
  const branches = await Promise.all(workspaces.filter(({ repo_root }) => existsSync(repo_root)).map(readBranch));
  const madeByAnyone = new Set(branches.flatMap(({ made }) => [...made]));
  return branches.map(({ workspace, made, commits: all }) => {
    const commits = all.filter(({ hash }) => made.has(hash) || !madeByAnyone.has(hash));
    return { workspace, commits, files: [...new Set(commits.flatMap(({ files }) => files))].sort() };
  });
}

export function ownersOf(contributions: Contribution[]): Map<string, string[]> {
  const owners = new Map<string, string[]>();
  for (const { workspace, files } of contributions) {
    for (const file of files) owners.getOrInsert(file, []).push(workspace.agent_name);
  }
  return owners;
}

export async function overlapsOf(contributions: Contribution[]): Promise<Overlap[]> {
  const conflicting = new Set<string>();
  for (const [index, { workspace: one, files }] of contributions.entries()) {
    const own = new Set(files);
    for (const { workspace: other } of contributions
      .slice(index + 1)
      .filter((next) => next.files.some((file) => own.has(file)))) {
      if (other.repo_root !== one.repo_root) continue;
      for (const file of (await mergeTrees(one.repo_root, one.branch_name, other.branch_name)).conflicts)
        conflicting.add(file);
    }
  }
  return [...ownersOf(contributions)]
    .filter(([, agents]) => agents.length > 1)
    .map(([file, agents]): Overlap => ({ file, agents, severity: conflicting.has(file) ? 'high' : 'medium' }))
    .sort((a, b) => compareText(a.severity, b.severity) || compareText(a.file, b.file));
}

async function readBranch(
  stored: Workspace,
): Promise<{ workspace: Workspace; made: Set<string>; commits: AgentCommit[] }> {
  const workspace = { ...stored, base_branch: await standingBase(stored.repo_root, stored.base_branch) };
  const { repo_root: repo, base_branch, branch_name, agent_name: agent } = workspace;
  const options = { expect: [FATAL] };
  const [log, reflog] = await Promise.all([
    git(
      repo,
      [
        'log',
        '--no-merges',
        '--no-renames',
        '--name-only',
        '-z',
        '--format=%x01%H%x00%cI%x00%s%x00',
        `${base_branch}..${branch_name}`,
        '--',
      ],
      options,
    ),
    git(repo, ['log', '--walk-reflogs', '--grep-reflog=^commit', '--format=%H', branch_name, '--'], options),
  ]);
  const commits = log
    .split('\x01')
    .slice(1)
    .map((entry) => {
      const [hash = '', timestamp = '', message = '', ...rest] = entry.split('\0');
      return { agent, hash, message, timestamp, files: splitNul(rest.join('\0').replace(/^\0*\n/, '')) };
    });
  return { workspace, made: new Set(reflog.split('\n')), commits };
}
