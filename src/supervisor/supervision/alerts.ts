import { isPending } from '../../core/approvals/approval';
import { alertDetail } from '../../core/approvals/details';
import { longId } from '../../core/ids';
import { findMember, SUPERVISOR } from '../../core/teams/team';
import type { Features } from '../features';
import { timestamp } from '../store/clock';
import type { Team } from '../teams/team';

export interface Alert {
  /** One that follows from the cause keeps the alert from being raised twice. */
  id?: string;
  agents: [string, ...string[]];
  summary: string;
  /** Markdown. */
  body?: string;
  /** Pause the agents, with this as the reason, until the person lets them go on. */
  pause?: string;
}

/** Tells the person of agents that seem to be stuck. Approval lets them go on; rejection leaves them as they are. */
export class Alerts {
  constructor(private readonly needs: Pick<Features, 'agents' | 'approvals' | 'mail' | 'spawner'>) {
    const { agents, approvals } = needs;
    approvals.define('alert', {
      answerers: () => [],
      carryOut: async (team, { state, note, detail }) => {
        if (state !== 'approved') return;
        for (const name of alertDetail.parse(detail).agents) await this.goOn(team, name, note);
      },
    });
    // The person has dealt with it another way, by resuming or restarting the agents.
    agents.changed.on((team, agent, previous) => {
      const isDealtWith =
        previous && (agent.terminalId !== previous.terminalId || (previous.pauseReason && !agent.pauseReason));
      if (isDealtWith) team.inBackground(() => this.#withdraw(team, agent.name));
    });
  }

  async raise(team: Team, { id = longId(), agents: names, summary, body = '', pause }: Alert): Promise<void> {
    const { agents, approvals } = this.needs;
    if (approvals.lookUp(team, id)) return;
    if (pause) for (const name of names) await agents.amend(team, name, { pause: { reason: pause } });
    const about = { agent: names[0], requestedBy: SUPERVISOR, summary, body, detail: { agents: names } };
    await approvals.open(team, { id, kind: 'alert', ...about, createdAt: timestamp(), state: 'pending' });
  }

  /** Lifts a pause and gives the agent a reason to take another turn, starting it again if it has exited. */
  async goOn(team: Team, name: string, note?: string): Promise<void> {
    const { agents, spawner, mail } = this.needs;
    // One that could never be started has nothing to go on with.
    if (!findMember(team.config, name)) return;
    if (agents.lookUpRun(team, name)?.exit) await spawner.restart(team, name);
    else await agents.amend(team, name, { pause: undefined });
    await mail.notify(
      team,
      name,
      note || 'Go on with your work. If something stands in the way, say what with "clawteam ask".',
    );
  }

  async #withdraw(team: Team, agent: string): Promise<void> {
    const { agents, approvals } = this.needs;
    for (const alert of approvals.all(team).filter((approval) => approval.kind === 'alert' && isPending(approval))) {
      const names = alertDetail.parse(alert.detail).agents;
      const isMoot = names.includes(agent) && names.every((name) => !agents.lookUpRun(team, name)?.pause);
      if (isMoot) await approvals.close(team, alert.id, { state: 'withdrawn' });
    }
  }
}
