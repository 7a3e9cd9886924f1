import type { RouteStage } from '../routing/stage';
import type { Member } from '../teams/team';
import { awaitedIn, type Kickoff } from './kickoff';

const EXAMPLE = {
  summary: 'The approach, in a few sentences',
  risks: ['What could go wrong, and what the plan does about it'],
  tasks: [
    { id: 'api', subject: 'Build the API', description: 'What done looks like', role: '<role>', priority: 'high' },
    { id: 'page', subject: 'Build the page', role: '<role>', blocked_by: ['api'] },
  ],
};

export function assessmentBrief(team: string, goal: string): string {
  return [
    'Kickoff. Before any task exists, assess this goal from where your role stands. Change no files.',
    `In a few sentences: what it needs from you, what that depends on, and the main risk. Send it with: clawteam kickoff assess ${team} "<text>"`,
    `The goal: ${goal}`,
  ].join('\n');
}

export function planningBrief(team: string, kickoff: Kickoff, members: Member[], stages: RouteStage[]): string {
  const { goal, assessments, suggested } = kickoff;
  const missing = awaitedIn(kickoff);
  // By name, since two roles may share a type.
  const roles = members.filter(({ seatOf }) => !seatOf).map(({ name, agentType }) => `${name} (${agentType})`);
  return [
    'Kickoff. Turn the goal and the assessments into a plan. No task exists until the person approves it.',
    `Put what only the person can decide to them first: clawteam ask ${team} "<question>"`,
    `Then run clawteam kickoff propose ${team} '<JSON>', or give it a file. The form: ${JSON.stringify(EXAMPLE)}`,
    `A task's "role" is one of these names or types: ${roles.join(', ')}. Any other becomes a hiring request.`,
    stages.length > 0 &&
      `A task begins in the stage of its role, or in the one that its "stage" names: ${stages.map(({ name }) => name).join(', ')}.`,
    `The goal: ${goal}`,
    ...assessments.map(({ agent, text }) => `Assessment by ${agent}: ${text}`),
    missing.length > 0 && `No assessment came from ${missing.join(', ')}.`,
    suggested.length > 0 && `The template suggests these tasks: ${JSON.stringify(suggested)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
