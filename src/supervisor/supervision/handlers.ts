import { needsResuming } from '../../core/agents/agent';
import { Failure, messageOf } from '../../core/failure';
import { PAUSED_BY_PERSON } from '../agents/run';
import type { Features } from '../features';
import type { Handlers } from '../handler';

/** Pause, stop and resume for a whole team. */
export function teamControlHandlers({
  teams,
  agents,
  spawner,
}: Pick<Features, 'teams' | 'agents' | 'spawner'>): Handlers<'team.pause' | 'team.stop' | 'team.resume'> {
  return {
    'team.pause': async ({ team: name }) => {
      const team = teams.find(name);
      const names = agents.running(team).map((run) => run.name);
      await Promise.all(
        names.map((agent) => agents.amend(team, agent, { pause: PAUSED_BY_PERSON, resumesAt: undefined })),
      );
      return { team: name, agents: names };
    },

    'team.stop': async ({ team }) => ({ team, agents: await agents.processes.stopAll(teams.find(team)) }),

    'team.resume': async ({ team: name }, { caller }) => {
      const team = teams.find(name);
      const askedAt = performance.now();
      agents.processes.forgetStop(team);
      await agents.processes.saveDeferredExits(team);
      const waiting = agents
        .all(team)
        .filter((run) => (run.exit ? needsResuming(agents.get(team, run.name)) : run.pause));
      const failures: string[] = [];
      for (const run of waiting) {
        const resumed = run.exit
          ? spawner.restart(team, run.name, { env: caller.env, askedAt })
          : agents.amend(team, run.name, { pause: undefined, resumesAt: undefined });
        await resumed.catch((error) => failures.push(`${run.name}: ${messageOf(error)}`));
      }
      if (failures.length > 0) throw new Failure('failed', `Not every agent was resumed. ${failures.join(' ')}`);
      return { team: name, agents: waiting.map((run) => run.name) };
    },
  };
}
