import {
  describeAgent,
  describeApproval,
  describeMessage,
  describeTask,
  type Happening,
  quote,
} from '../../core/activity/describe';
import type { CommandEvents } from '../dispatch/command-events';
import type { Caller } from '../identity/caller';
import type { Change } from '../live/live-view';
import { timestamp } from '../store/clock';
import type { Tasks } from '../tasks/tasks';
import type { Team } from '../teams/team';
import type { Teams } from '../teams/teams';
import { ActivityLog } from './activity-log';

/** These show in the log as the tasks, mail and approvals that they change. A deleted task cannot say who deleted it. */
const TOLD_OTHERWISE =
  /^(task\.(?!delete)|mail\.|approval\.|plan\.|shutdown\.|join\.|question\.|cost\.report|session\.|lifecycle\.idle)/;
/** The inputs that say what a command acted on. Any other may be long, or private. */
const NAMED_INPUTS = ['name', 'agent', 'id', 'key', 'value', 'dollars', 'template', 'target', 'tag', 'status', 'to'];

/** Who did what in each team, taken from the changes to its tasks and its live view, and from the commands that were run. */
export class Activity {
  readonly log: (team: Team) => ActivityLog;

  constructor(
    private readonly teams: Teams,
    tasks: Tasks,
    commandEvents: CommandEvents,
  ) {
    commandEvents.wrote.on((...write) => this.#recordCommand(...write));
    this.log = teams.attach(async (team) => new ActivityLog(team.sidePath('activity.jsonl')));
    tasks.edited.on((team, task, previous) => this.record(team, describeTask(task, previous)));
    teams.recovery.add((team) => team.live.changed.on((change) => this.record(team, describe(change))));
  }

  record(team: Team, happening: Happening | undefined): void {
    if (happening && !team.isClosed) this.log(team).add({ at: timestamp(), ...happening });
  }

  #recordCommand(name: string, input: Record<string, unknown>, result: unknown, caller: Caller): void {
    const team = this.teams.lookUp(String(input.team ?? (result as { team?: string } | undefined)?.team));
    // What is told otherwise says "person", and on a shared server it matters which.
    if (!team || (TOLD_OTHERWISE.test(name) && !caller.person)) return;
    const taskId = name.startsWith('task.') ? String(input.id ?? (result as { id: string }).id) : undefined;
    this.record(team, {
      kind: 'command',
      actor: caller.person ?? caller.name,
      taskId,
      text: describeCommand(name, input),
    });
  }
}

export function describeCommand(name: string, input: Record<string, unknown>): string {
  const words = NAMED_INPUTS.flatMap((key) => (input[key] === undefined ? [] : String(input[key])));
  const verdict = input.approve === undefined ? [] : [input.approve ? 'approve' : 'reject'];
  return quote(['ran', name.replace('.', ' '), ...words, ...verdict].join(' '));
}

function describe(change: Change): Happening | undefined {
  switch (change.collection) {
    case 'agents':
      return describeAgent(change.value, change.previous);
    case 'approvals':
      return describeApproval(change.value, change.previous);
    case 'log':
      return describeMessage(change.value);
    default:
      return undefined;
  }
}
