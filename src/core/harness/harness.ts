import { z } from 'zod';
import type { TaskCounts } from '../tasks/task';

const PHASES = ['discuss', 'plan', 'execute', 'verify', 'ship'];
const PHASE_ROLES = { discuss: 'planner', plan: 'planner', execute: 'executor', verify: 'evaluator', ship: '' };
export const SPEC = 'spec.md';

export const approvalArtifact = (phase: string): string => `approval-${phase}.json`;
export const isContract = (artifact: string): boolean =>
  artifact.includes('sprint-contract') && !artifact.endsWith('.meta.json');

/** One run of ClawTeam's plan-then-execute process. */
export const harnessSchema = z.looseObject({
  harness_id: z.string(),
  team_name: z.string(),
  current_phase: z.string(),
  phases: z.array(z.string()).default(() => PHASES),
  phase_roles: z.record(z.string(), z.string()).default(() => PHASE_ROLES),
  phase_history: z
    .array(z.looseObject({ phase: z.string(), completed_at: z.string().optional(), aborted_at: z.string().optional() }))
    .default(() => []),
  /** Paths by name. */
  artifacts: z.record(z.string(), z.string()).default(() => ({})),
  goal: z.string().default(''),
  cli: z.string().default('claude'),
  agent_count: z.number().default(3),
  created_at: z.string().default(''),
  updated_at: z.string().default(''),
});

export type Harness = z.output<typeof harnessSchema>;

export const contractSchema = z.looseObject({
  id: z.coerce.string().optional(),
  title: z.string().min(1),
  description: z.string().default(''),
  success_criteria: z
    .array(z.looseObject({ description: z.string(), test_command: z.string().nullish() }))
    .default(() => []),
  assigned_to: z.array(z.string()).default(() => []),
  /** A contract waits for all those of earlier waves. */
  wave: z.number().default(1),
});

export type SprintContract = z.output<typeof contractSchema>;

export const isAborted = ({ phase_history }: Harness): boolean => phase_history.some(({ aborted_at }) => aborted_at);

/** Why the run cannot leave its phase; empty if it can. It follows from the state, so a reload cannot lose it. */
export function gateReason(harness: Harness, tasks: TaskCounts): string {
  const { current_phase: phase, phases, artifacts } = harness;
  if (isAborted(harness)) return 'The run was aborted.';
  if (phase === phases.at(-1)) return `${phase} is the last phase.`;
  const missing =
    phase === 'plan' ? [SPEC, approvalArtifact(phase)].filter((name) => !Object.hasOwn(artifacts, name)) : [];
  if (missing.length > 0) return `Missing: ${missing.join(', ')}.`;
  return phase === 'verify' && tasks.completed < tasks.total
    ? `Only ${tasks.completed} of ${tasks.total} tasks are completed.`
    : '';
}
