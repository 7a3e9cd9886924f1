import { type Contracts, shape } from '../protocol/contract';
import { boundedText, requiredText } from '../schema';
import { inTeam } from '../teams/commands';
import { type Kickoff, type KickoffPlan, planSchema } from './kickoff';

const step = { input: inTeam, output: shape<Kickoff>(), access: 'person', kind: 'write' } as const;

/** The plan is answered as any approval is. */
export const kickoffCommands = {
  /** Asks each role for an assessment of a goal, which is the team's unless given. */
  'kickoff.start': { ...step, input: inTeam.extend({ goal: boundedText.optional() }) },
  /** Has the leader plan without the assessments that are missing. */
  'kickoff.skip': step,
  'kickoff.cancel': step,
  'kickoff.assess': { ...step, input: inTeam.extend({ text: requiredText }), access: 'team' },
  /** By the leader or the person. It takes the place of a plan that is still waiting. */
  'kickoff.propose': { ...step, input: inTeam.extend({ plan: planSchema }), access: 'team' },
  'kickoff.get': { input: inTeam, output: shape<Kickoff & { plan?: KickoffPlan }>(), access: 'team', kind: 'read' },
} satisfies Contracts;
