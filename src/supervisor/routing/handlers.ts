import { Failure } from '../../core/failure';
import { decide, MAX_RETURNS, nextPlace, type Proposal, timesReturned } from '../../core/routing/decide';
import { moveNow, withStep } from '../../core/routing/move';
import { type Handoff, isSame } from '../../core/routing/stage';
import { labelOf, type Task } from '../../core/tasks/task';
import { findMember } from '../../core/teams/team';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';
import { timestamp } from '../store/clock';
import type { Team } from '../teams/team';
import { checkIsTheirs, checkMayGive, checkMayMove, guardStages } from './guards';
import { repairStaleWork } from './repair';

/** Routing: whoever is through with a task proposes where it goes, and the team's stages decide. */
export function routeHandlers({
  teams,
  tasks,
  agents,
  alerts,
}: Pick<Features, 'teams' | 'tasks' | 'agents' | 'alerts'>): GroupHandlers<'route'> {
  function handoffFor(team: Team, task: Task, proposal: Proposal, by: string): Handoff {
    const { stages } = team.settings;
    const subtasks = tasks.subtasksOf(team, task.id);
    return decide(task, proposal, { stages, members: team.config.members, by, at: timestamp(), subtasks });
  }

  guardStages(tasks);

  // A member that completes a task has finished its stage. The person completes it outright.
  tasks.beforeComplete.add(async (team, task, { actor, proposal }) => {
    const goesOn =
      task.stage !== undefined ||
      team.settings.stages.some(({ review }) => review) ||
      tasks.subtasksOf(team, task.id).length > 0;
    const earlier = task.handoff?.step;
    const again = { status: 'done', next: earlier?.overruled ? undefined : earlier?.to, note: earlier?.note } as const;
    const proposed = proposal ?? (goesOn && findMember(team.config, actor) ? again : undefined);
    const handoff = proposed && handoffFor(team, task, proposed, actor);
    if (handoff ?? task.handoff) await tasks.change(team, task.id, (current) => ({ ...current, handoff }), actor);
  });

  return {
    'route.repair': repairStaleWork({ teams, tasks, agents, alerts }),

    'route.finish': async ({ team: name, id, status, next, note }, { caller, invoke }) => {
      const team = teams.find(name);
      const actor = caller.name;
      const task = tasks.get(team, id);
      if (status === 'done' && task.status !== 'completed' && !task.isHeld) {
        const change = { id, addBlocks: [], addBlockedBy: [], removeBlockedBy: [], force: false };
        const { isPlanRequired } = caller;
        return tasks.update(team, {
          ...change,
          status: 'completed',
          actor,
          isOwnAct: true,
          isPlanRequired,
          proposal: { status, next, note },
        });
      }
      checkMayMove(task, actor);
      checkIsTheirs(team, task, actor);
      if (!note?.trim())
        throw new Failure('invalid', `Say with a note what ${status === 'blocked' ? 'is in the way' : 'to change'}.`);
      if (status === 'changes' && !(caller.agentOf && timesReturned(task, team.settings.stages) >= MAX_RETURNS)) {
        const handoff = handoffFor(team, task, { status, next, note }, actor);
        return tasks.change(team, id, (current) => moveNow(current, handoff), actor);
      }
      const overruled =
        status === 'changes' ? `It has been sent back ${MAX_RETURNS} times, so the person decides.` : undefined;
      await invoke('question.ask', {
        team: name,
        task: id,
        question: [`${labelOf(task)}:`, overruled, note].filter(Boolean).join(' '),
      });
      const step = { stage: task.stage, by: actor, outcome: 'blocked', note, overruled, at: timestamp() } as const;
      return tasks.change(team, id, (current) => withStep(current, step), actor);
    },

    'route.triage': async ({ team: name, ids, next, priority, note }, { caller }) => {
      const team = teams.find(name);
      const { stages } = team.settings;
      const by = caller.name;
      const [first] = stages;
      if (!first)
        throw new Failure('conflict', `Team ${name} has no stages. Set some with "clawteam team set ${name} stages".`);
      const chosen = caller.agentOf ? undefined : stages.find((stage) => isSame(stage.name, next));

      function handoffOf(task: Task): Handoff {
        checkMayMove(task, by);
        if (chosen) {
          const step = { stage: task.stage, by, outcome: 'moved', to: chosen.name, note, at: timestamp() } as const;
          return { step, to: nextPlace(task, chosen.name, { stages, members: team.config.members }) };
        }
        if (task.stage !== first?.name)
          throw new Failure('conflict', `${labelOf(task)} is not in the stage ${first?.name}.`);
        if (task.owner !== by) checkMayGive(team, task, by, by);
        return handoffFor(team, task, { status: 'done', next, note }, by);
      }

      const batch = new Set(ids.map((id) => tasks.get(team, id)));
      // All are tried before any is written.
      for (const task of batch) handoffOf(task);
      const move = (task: Task): Task => moveNow({ ...task, priority: priority ?? task.priority }, handoffOf(task));
      return Promise.all([...batch].map(({ id }) => tasks.change(team, id, move, by)));
    },
  };
}
