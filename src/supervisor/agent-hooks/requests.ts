import { summarise } from '../../core/agent-hooks/tool-use';
import { type Approval, isPending, waitingTerminal } from '../../core/approvals/approval';
import { permissionDetail } from '../../core/approvals/details';
import { Failure } from '../../core/failure';
import { whyDestructive } from '../../core/permissions/destructive';
import { isAllowed, rulesOf, rulesToAllow, type ToolUse } from '../../core/permissions/rules';
import type { Run } from '../agents/run';
import type { Features } from '../features';
import { timestamp } from '../store/clock';
import type { Team } from '../teams/team';

export type Request = Pick<Approval, 'kind' | 'summary' | 'body' | 'detail'>;

/** Who waits for the answer. The same `id` finds the same request, also after a restart. */
export interface Asker {
  team: Team;
  run: Run;
  id: string;
  signal: AbortSignal;
}

/** Requests that an agent's CLI is stopped at. They stay in the queue for just as long as it waits. */
export class Requests {
  constructor(private readonly needs: Pick<Features, 'teams' | 'agents' | 'approvals'>) {
    const { teams, agents, approvals } = needs;
    approvals.define('permission', {
      answerers: () => [],
      checkApproval(_team, { detail }): void {
        const { forTeam, rules } = permissionDetail.parse(detail);
        if (forTeam && rules.length === 0) throw new Failure('invalid', 'This can only be allowed once.');
      },
      async carryOut(team, { state, detail }): Promise<void> {
        const { forTeam, rules } = permissionDetail.parse(detail);
        if (state !== 'approved' || !forTeam) return;
        await team.locks.run('allowed', () =>
          team.choose({ allowed: [...new Set([...team.settings.allowed, ...rules])] }),
        );
      },
    });
    agents.changed.on((team, { state, terminalId }, previous) => {
      if (state !== previous?.state || terminalId !== previous.terminalId) this.#withdrawAbandoned(team);
    });
    teams.opened.on((team) => this.#withdrawAbandoned(team));
  }

  /** Gives the answered request, or nothing if the asker stopped waiting. */
  ask({ team, run, id, signal }: Asker, request: Request): Promise<Approval | undefined> {
    const { agents, approvals } = this.needs;
    const { name, terminalId } = run;
    const approval: Approval = {
      ...request,
      id,
      agent: name,
      requestedBy: name,
      detail: { ...request.detail, terminalId },
      createdAt: timestamp(),
      state: 'pending',
    };
    const wait = async (): Promise<Approval | undefined> => {
      // A supervisor that made way for this one withdrew it.
      await (approvals.lookUp(team, id)?.state === 'withdrawn'
        ? approvals.reopen(team, approval)
        : approvals.open(team, approval));
      const closed = await team.until({ signal }, () => {
        const current = approvals.lookUp(team, id);
        return current && !isPending(current) && !current.effectDue ? current : undefined;
      });
      agents.observations.allowForRequest(terminalId);
      if (!closed && !team.isClosed) await approvals.close(team, id, { state: 'withdrawn' });
      return closed?.state === 'withdrawn' ? undefined : closed;
    };
    return agents.observations.during(terminalId, { state: 'needs-you', about: request.summary }, wait);
  }

  /** Those whose asker has exited, or has ended its turn while no supervisor was there to see it stop waiting. */
  #withdrawAbandoned(team: Team): void {
    for (const approval of team.live.view.approvals.values()) {
      const terminalId = waitingTerminal(approval);
      if (!terminalId || !isPending(approval)) continue;
      const agent = team.live.view.agents.get(approval.agent);
      if (agent?.terminalId === terminalId && agent.state !== 'exited' && agent.state !== 'idle') continue;
      team.react(() => this.needs.approvals.close(team, approval.id, { state: 'withdrawn' }));
    }
  }
}

/** Why the person must be asked in every mode, if so. */
export function guardOn({ team, run }: Asker, { isCommand, subject }: ToolUse, cwd?: string): string | undefined {
  const surroundings = { worktree: run.remote?.cwd ?? run.cwd, cwd, patterns: team.settings.guarded };
  return isCommand ? whyDestructive(subject, surroundings) : undefined;
}

export function isAllowedByRule(use: ToolUse, { team, run }: Asker): boolean {
  return isAllowed(use, rulesOf(run.permissions, team.settings));
}

/** With a `guard` it asks every time, so it cannot be allowed for the team. */
export function permissionRequest(
  { team, run }: Asker,
  use: ToolUse,
  { purpose, guard }: { purpose?: string; guard?: string } = {},
): Request {
  const rules = guard ? [] : rulesToAllow(use, rulesOf(run.permissions, team.settings));
  return {
    kind: 'permission',
    summary: summarise(use),
    body: '',
    detail: { tool: use.tool, subject: use.subject, purpose, guard, rules },
  };
}

export function refusalText(answer: Approval | undefined): string {
  if (!answer) return 'The request was withdrawn before the person answered it.';
  return `The person said no. ${answer.note ?? 'Do not try to get round that.'}`;
}
