import { z } from 'zod';
import { placementSchema } from '../machines/placement';
import { GENERAL_PURPOSE, type TemplateAgent, templateAgentSchema } from '../templates/template';

const DEFAULT_IDLE_MINUTES = 5;

/** What a team needs to start an agent long after its launch. It holds no environment, so no key. */
export const rosterSchema = z.object({
  /** As in the template, but each with the command and profile that the launch chose for it. */
  roles: z.array(templateAgentSchema.loose()),
  /** What a role that is hired runs. */
  usual: templateAgentSchema.pick({ command: true, profile: true }).extend(placementSchema.shape),
  backend: z.enum(['pty', 'subprocess']),
  user: z.string(),
  folder: z.string(),
  /** Set if agents get worktrees. */
  repository: z.object({ root: z.string(), branch: z.string() }).optional(),
});

export type Roster = Omit<z.output<typeof rosterSchema>, 'roles'> & { roles: TemplateAgent[] };
export type Site = Omit<Roster, 'roles' | 'usual'>;

type Counts = Pick<TemplateAgent, 'min' | 'max' | 'idle'>;
export type Limits = Required<Counts>;

/** Any other role is one agent that starts with the team and stays. */
export const isOnDemand = ({ min, max, idle }: Counts): boolean => (min ?? max ?? idle) !== undefined;

export function limitsOf(role: Counts): Limits {
  const { min = isOnDemand(role) ? 0 : 1, max = Math.max(min, 1), idle = DEFAULT_IDLE_MINUTES } = role;
  return { min, max, idle };
}

/** A task with no role starts only an agent that has no speciality. */
export const takesAnyTask = ({ type }: TemplateAgent): boolean => type === GENERAL_PURPOSE;

export function describeLimits(role: Counts): string {
  const { min, max } = limitsOf(role);
  return isOnDemand(role) ? `${min === max ? min : `${min} to ${max}`} on demand` : '';
}

/** A role's agents are `engineer`, `engineer-2`, `engineer-3` and so on. */
export const seatName = ({ name }: TemplateAgent, number: number): string =>
  number === 1 ? name : `${name}-${number}`;

export const seatNames = (role: TemplateAgent, count: number): string[] =>
  Array.from({ length: count }, (_, index) => seatName(role, index + 1));

const withoutSeatNumber = (agent: string): string => agent.replace(/-\d+$/, '');

export function roleOf(roles: TemplateAgent[], agent: string): TemplateAgent | undefined {
  return (
    roles.find(({ name }) => name === agent) ??
    roles.find((role) => isOnDemand(role) && role.name === withoutSeatNumber(agent))
  );
}
