import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Work } from '../../core/merging/work';
import { baseEnvironment } from '../agents/environment';
import type { Features } from '../features';
import { FATAL, git, inRepositoryQueue } from '../git/git';
import { unprivileged } from '../identity/unprivileged';
import type { Team } from '../teams/team';
import { runJob } from '../terminals/jobs';
import { furnish } from '../workspaces/furnish';
import { portVariables } from '../workspaces/ports';
import { setUpScript, takeExported } from '../workspaces/set-up-script';

/** The end of a log is where the failure is, and more would only fill the agent's context. */
const MAX_LOG_LENGTH = 6000;

export interface Setback {
  reason: string;
  log?: string;
}

/** No agent can have this name. The folder is kept between runs, so what a build caches stays warm. */
const gatesFolder = (team: Team): string => team.path('workspaces', '.gates');

/** Runs the team's gates on a merged commit, in a scratch worktree, and gives the first failure. */
export async function runGates(
  { terminals, starter, workspaces }: Pick<Features, 'terminals' | 'starter' | 'workspaces'>,
  team: Team,
  { work, merged, signal }: { work: Work; merged: string; signal: AbortSignal },
): Promise<Setback | undefined> {
  const cwd = gatesFolder(team);
  const id = `gate ${team.name}`;
  await terminals.kill(id);
  await checkOut(work.repo, cwd, merged);
  await furnish(work.repo, cwd);
  const base = unprivileged(await baseEnvironment(starter.baseOf(team, work.agent)));
  let env = { CI: 'true', ...base, ...portVariables(await workspaces.freePorts()), CLAWTEAM_REPO_ROOT: work.repo };
  const { setup, gates, gate_minutes: minutes } = team.settings;
  const run = async (what: string, command: string): Promise<Setback | undefined> => {
    const { failure, output } = await runJob(terminals, {
      id,
      command,
      cwd,
      env,
      minutes,
      signal,
      scratchFile: team.sidePath('gate.json'),
    });
    return failure ? { reason: `${what} ${failure}`, log: output.trim().slice(-MAX_LOG_LENGTH) } : undefined;
  };

  // Every time, because the work may have changed what there is to install.
  const exportFile = team.sidePath('.gates.exported');
  let setback = setup.length > 0 ? await run('The set-up for the gates', setUpScript(setup, exportFile)) : undefined;
  env = { ...env, ...takeExported(exportFile, env) };
  for (const command of gates) setback ??= await run(`The gate "${command}"`, command);
  return setback;
}

async function checkOut(repo: string, folder: string, commit: string): Promise<void> {
  if (!existsSync(join(folder, '.git'))) {
    await inRepositoryQueue(repo, () => git(repo, ['worktree', 'add', '--force', '--detach', folder, commit]));
    return;
  }
  await git(folder, ['reset', '--quiet', '--hard', commit]);
  await git(folder, ['clean', '--quiet', '--force', '-d']);
}

export async function removeGatesFolder(team: Team): Promise<void> {
  const folder = gatesFolder(team);
  // Git refuses if the repository is gone, and then there is nothing to tell it.
  if (existsSync(folder)) await git(folder, ['worktree', 'remove', '--force', folder], { expect: [FATAL] });
}
