import { Failure } from '../../core/failure';
import { assessmentBrief, planningBrief } from '../../core/kickoff/briefs';
import { awaitedIn, isUnderWay, type Kickoff, kickoffSchema } from '../../core/kickoff/kickoff';
import { limitsOf, roleOf } from '../../core/staffing/roster';
import { SUPERVISOR } from '../../core/teams/team';
import type { TemplateTask } from '../../core/templates/template';
import type { Features } from '../features';
import { timestamp } from '../store/clock';
import { oneFile, type RecordFolder } from '../store/record-folder';
import type { Team } from '../teams/team';

const KICKOFF = 'kickoff';

/** Each team's latest kickoff, as far as gathering the assessments and briefing the leader. */
export class Kickoffs {
  readonly #folder: (team: Team) => RecordFolder<Kickoff>;

  constructor(private readonly needs: Pick<Features, 'teams' | 'tasks' | 'agents' | 'mail'>) {
    const { teams, tasks, agents } = needs;
    this.#folder = teams.attach((team) =>
      team.openFolder({
        path: team.sidePath(),
        naming: oneFile(KICKOFF),
        schema: kickoffSchema,
        onChange: (_key, kickoff) => team.live.publish('kickoff', team.name, kickoff),
      }),
    );
    teams.recovery.add((team) => this.#tell(team));
    // Nobody waits for the assessment of an agent that is not coming back.
    agents.changed.on((team, { name, state, isSuspended, resumesAt, pauseReason }) => {
      const kickoff = this.lookUp(team);
      const isGone = state === 'exited' && !isSuspended && !resumesAt && !pauseReason;
      if (isGone && kickoff?.state === 'assessing' && awaitedIn(kickoff).includes(name))
        team.inBackground(() =>
          this.change(team, (now) => ({ ...now, asked: now.asked.filter((other) => other !== name) })),
        );
    });
    tasks.beforeCreate.add((team, { parent, follows }, actor) => {
      if (isUnderWay(this.lookUp(team)) && !parent && !follows && agents.lookUpRun(team, actor))
        throw new Failure(
          'conflict',
          `No task is made until the person approves the kickoff's plan. See "clawteam kickoff show ${team.name}".`,
        );
    });
  }

  lookUp(team: Team): Kickoff | undefined {
    return this.#folder(team).records.get(KICKOFF);
  }

  /** One agent of each role is asked. */
  async start(team: Team, goal: string, suggested: TemplateTask[] = []): Promise<Kickoff> {
    if (goal.trim() === '') throw new Failure('invalid', 'A kickoff needs a goal.');
    const roles = team.live.view.roster.get(team.name)?.roles ?? [];
    const speaks = (name: string): boolean => {
      const role = roleOf(roles, name);
      return role ? role.name === name && limitsOf(role).max > 0 : !this.needs.agents.lookUpRun(team, name)?.exit;
    };
    const asked = team.config.members
      .filter((member) => member !== team.leader && speaks(member.name))
      .map(({ name }) => name);
    const started = await this.#folder(team).update(KICKOFF, (earlier): Kickoff => {
      if (isUnderWay(earlier))
        throw new Failure('conflict', `A kickoff is under way. End it with "clawteam kickoff cancel ${team.name}".`);
      return settled({ goal, state: 'assessing', asked, assessments: [], suggested, startedAt: timestamp() });
    });
    await this.#tell(team);
    return started;
  }

  /** Fails unless one is under way. */
  async change(team: Team, change: (kickoff: Kickoff) => Kickoff): Promise<Kickoff> {
    const changed = await this.#folder(team).update(KICKOFF, (kickoff) => {
      if (!isUnderWay(kickoff)) throw new Failure('conflict', `Team ${team.name} has no kickoff under way.`);
      return settled(change(kickoff));
    });
    await this.#tell(team);
    return changed;
  }

  /** Sends the briefs that are due. They carry the kickoff's own time, so one that was sent is not sent again. */
  #tell(team: Team): Promise<void> {
    return team.locks.run('kickoff briefs', async () => {
      const { mail } = this.needs;
      const kickoff = this.lookUp(team);
      if (!kickoff) return;
      const brief = (to: string, content: string): Promise<unknown> =>
        mail.post(
          team,
          { type: 'message', from: SUPERVISOR, to, content, timestamp: kickoff.briefedAt ?? kickoff.startedAt },
          mail.lookUpInbox(team, to),
        );
      if (kickoff.state === 'assessing')
        await Promise.all(awaitedIn(kickoff).map((agent) => brief(agent, assessmentBrief(team.name, kickoff.goal))));
      if (kickoff.state === 'planning' && !kickoff.request)
        await brief(team.leader.name, planningBrief(team.name, kickoff, team.config.members, team.settings.stages));
    });
  }
}

function settled(kickoff: Kickoff): Kickoff {
  const isAssessed = kickoff.state === 'planning' || (kickoff.state === 'assessing' && awaitedIn(kickoff).length === 0);
  return isAssessed ? { ...kickoff, state: 'planning', briefedAt: kickoff.briefedAt ?? timestamp() } : kickoff;
}
