import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Failure } from '../../core/failure';
import type { Environment } from '../../core/protocol/messages';
import { teamBranch } from '../../core/workspaces/workspace';
import { baseEnvironment, findExecutable } from '../agents/environment';
import { git } from '../git/git';
import type { Team } from '../teams/team';
import type { Shipment } from './landings';

const GH_TIMEOUT_MS = 60_000;

export interface Forge {
  gh: string;
  remote: string;
  env: Record<string, string>;
}

/** What it takes to open a pull request, if the repository has a remote and `gh` is installed. */
export async function findForge(repo: string, forwarded: Environment | undefined): Promise<Forge | undefined> {
  const env = await baseEnvironment(forwarded);
  const [gh, listed] = await Promise.all([findExecutable('gh', env), git(repo, ['remote'])]);
  const remotes = listed.split('\n');
  const remote = remotes.includes('origin') ? 'origin' : remotes[0];
  return gh && remote ? { gh, remote, env } : undefined;
}

/** Gives its address. If one is open already, the push brings it up to date. */
export async function openPullRequest(
  { gh, remote, env }: Forge,
  team: Team,
  { repo, base }: Pick<Shipment, 'repo' | 'base'>,
  title: string,
): Promise<string> {
  const branch = teamBranch(team.name);
  await git(repo, ['push', remote, `refs/heads/${branch}`], {
    env: env.SSH_AUTH_SOCK ? { SSH_AUTH_SOCK: env.SSH_AUTH_SOCK } : {},
  });
  const done = [...team.live.view.tasks.values()].filter(({ status }) => status === 'completed');
  const body = [team.goal, done.map(({ subject }) => `- ${subject}`).join('\n')].filter(Boolean).join('\n\n');
  const args = ['pr', 'create', `--base=${base}`, `--head=${branch}`, `--title=${title}`, '--body-file=-'];
  const running = promisify(execFile)(gh, args, { cwd: repo, env, timeout: GH_TIMEOUT_MS, windowsHide: true });
  running.child.stdin?.on('error', () => {}).end(body);
  const said = await running.then(
    ({ stdout }) => stdout,
    ({ stderr, message }: Error & { stderr: string }) => {
      if (stderr.includes('already exists')) return stderr;
      throw new Failure(
        'failed',
        `${branch} was pushed, but gh could not open a pull request: ${stderr.trim() || message}`,
      );
    },
  );
  return said.match(/https?:\/\/\S+/g)?.at(-1) ?? said.trim();
}
