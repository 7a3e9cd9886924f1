import { z } from 'zod';
import { Failure } from '../failure';
import { variableName } from '../keys/commands';
import { choice } from '../schema';

export const PLACEMENTS = ['local', 'worker', 'docker', 'kubernetes'] as const;

/** Where an agent runs. These are keys of a template's agents. */
export const placementSchema = z
  .object({
    placement: choice(PLACEMENTS),
    image: z.string().trim().min(1),
    cpus: z.number().positive(),
    memory_gb: z.number().positive(),
    gpus: z.int().min(0),
    /** The variables that go with the agent. Nothing else of the person's environment leaves this machine. */
    variables: z.array(variableName),
    namespace: z.string().trim().min(1),
    /** Kubernetes Secrets that exist already, whose entries become variables. */
    secrets: z.array(z.string().min(1)),
  })
  .partial();

/** Of an agent that does not run here. `role` is what a worker must offer to take it. */
export const remotePlacementSchema = placementSchema.extend({
  placement: z.enum(PLACEMENTS).exclude(['local']),
  role: z.string(),
});

export type PlacementChoice = z.output<typeof placementSchema>;
export type RemotePlacement = z.output<typeof remotePlacementSchema>;

export const isContainer = (placement: string | undefined): placement is 'docker' | 'kubernetes' =>
  placement === 'docker' || placement === 'kubernetes';

/** The placement keys of several tables. For each key, the last table that has it wins. */
export function mergePlacements(...choices: (PlacementChoice | undefined)[]): PlacementChoice {
  const chosen = choices.flatMap((one) => Object.entries(one ?? {})).filter(([, value]) => value !== undefined);
  return placementSchema.parse(Object.fromEntries(chosen));
}

/** Nothing for a role that runs on this machine. */
export function placementOf(role: string, ...choices: (PlacementChoice | undefined)[]): RemotePlacement | undefined {
  const { placement = 'local', ...settings } = mergePlacements(...choices);
  if (placement === 'local') return undefined;
  if (isContainer(placement) && !settings.image)
    throw new Failure('invalid', `${role} is to run on ${placement}, and needs an image for that.`);
  return { ...settings, placement, role };
}

export function needsWorktree({ role }: RemotePlacement): Failure {
  const advice = 'Give a repository, and --workspace.';
  return new Failure('invalid', `${role} is to run on another machine, and code gets there only by git. ${advice}`);
}
