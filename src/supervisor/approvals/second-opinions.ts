import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Approval, isPending } from '../../core/approvals/approval';
import { OPINION_INSTRUCTIONS, type Opinion, opinionIn, takesOpinion } from '../../core/approvals/opinion';
import { Failure, messageOf } from '../../core/failure';
import { reviewDetail } from '../../core/merging/work';
import type { Environment } from '../../core/protocol/messages';
import { truncate, withoutControls } from '../../core/text';
import { commandOfProfile } from '../agents/choose-command';
import { baseEnvironment } from '../agents/environment';
import { patchOf } from '../changes/diff';
import { readConfig } from '../config/config';
import type { Features } from '../features';
import type { Handler } from '../handler';
import { askOnce } from '../profiles/ask-once';
import { writeText } from '../store/files';
import type { Team } from '../teams/team';

const TIME_LIMIT_MS = 10 * 60_000;
/** Windows takes no longer command line, with some room for quoting. */
const MAX_PROMPT_LENGTH = 24_000;
const MAX_OPINION_LENGTH = 8000;

/** A profile or a command, and the environment of whoever asks for it. */
interface Adviser {
  by: string;
  env?: Environment;
}

type Needs = Pick<Features, 'teams' | 'approvals' | 'starter'>;

/** Has another agent CLI read each plan and each finished task, and puts its verdict on the request. */
export function secondOpinions({ teams, approvals, starter }: Needs): Handler<'opinion.ask'> {
  async function consult(team: Team, approval: Approval, { by, env }: Adviser, signal: AbortSignal): Promise<Opinion> {
    // An empty folder, since in an agent's worktree the CLI would obey settings that the agent wrote.
    const cwd = team.sidePath('opinions', approval.id);
    try {
      const base = await baseEnvironment(env ?? starter.baseOf(team, team.leader.name));
      const profile = Object.hasOwn(readConfig(base).profiles, by) ? by : undefined;
      const command = profile ? commandOfProfile(profile, base) : [by];
      const material = withoutControls(await materialOf(team, approval));
      await writeText(join(cwd, 'request.md'), material);
      const shown = material.length > MAX_PROMPT_LENGTH ? 'The material is in request.md. Read all of it.' : material;
      const prompt = `${OPINION_INSTRUCTIONS}\n\n${shown}`;
      const { returncode, stdout, stderr } = await askOnce(
        { command, profile, prompt, cwd, signal, timeLimitMs: TIME_LIMIT_MS, isReadOnly: true },
        base,
      );
      if (returncode !== 0)
        throw new Failure('failed', `It exited with code ${returncode}. ${(stderr || stdout).trim().slice(-500)}`);
      const { verdict, text } = opinionIn(stdout);
      return { by, verdict, text: truncate(text, MAX_OPINION_LENGTH) };
    } catch (error) {
      return { by, verdict: 'none', text: messageOf(error) };
    } finally {
      await rm(cwd, { recursive: true, force: true });
    }
  }

  /** One at a time in a team. An answer to the request ends it. */
  async function ask(team: Team, approval: Approval, adviser: Adviser): Promise<Opinion> {
    const { by } = adviser;
    await approvals.amend(team, approval.id, { opinion: { by, verdict: 'awaited', text: '' } });
    return team.locks.run('second opinion', async () => {
      const answered = new AbortController();
      const check = (): void => {
        if (team.isClosed || approvals.lookUp(team, approval.id)?.state !== 'pending') answered.abort();
      };
      const unsubscribe = team.changed.on(check);
      check();
      const opinion = await consult(team, approval, adviser, answered.signal).finally(unsubscribe);
      if (!answered.signal.aborted) await approvals.amend(team, approval.id, { opinion });
      return opinion;
    });
  }

  function askIfDue(team: Team, approval: Approval): void {
    if (!isPending(approval) || !takesOpinion(approval.kind)) return;
    const { by = team.settings.second_opinion, verdict = 'awaited' } = approval.opinion ?? {};
    if (by && verdict === 'awaited') team.inBackground(() => ask(team, approval, { by }));
  }
  approvals.opened.on(askIfDue);
  teams.opened.on((team) => {
    for (const approval of team.live.view.approvals.values()) if (approval.opinion) askIfDue(team, approval);
  });

  return async ({ team: name, id, from }, { caller }) => {
    const team = teams.find(name);
    const approval = await approvals.get(team, id);
    const by = from ?? (team.settings.second_opinion || approval.opinion?.by);
    if (!by) throw new Failure('invalid', 'Say which agent CLI or profile to ask, or set second_opinion for the team.');
    if (!takesOpinion(approval.kind) || !isPending(approval))
      throw new Failure('conflict', 'A second opinion is for a plan or a review that is still waiting.');
    return ask(team, approval, { by, env: caller.env });
  };
}

async function materialOf(team: Team, { kind, summary, body, detail }: Approval): Promise<string> {
  const goal = team.goal && `The team's goal: ${team.goal}`;
  const parts = [goal, `${kind === 'review' ? 'A finished task' : 'A plan'}: ${summary}`, body];
  if (kind === 'kickoff') parts.push(JSON.stringify(detail, null, 1));
  const work = kind === 'review' ? team.live.view.tasks.get(reviewDetail.parse(detail).taskId)?.work : undefined;
  if (work?.range) parts.push('Its changes:', await patchOf(work.repo, work.range, []));
  return parts.filter(Boolean).join('\n\n');
}
