import { join } from 'node:path';
import { join as joinCommand } from 'shlex';
import type { Step } from '../../src/core/scripts/script';
import { scriptedCommand } from './scripted';
import type { World } from './world';

const TEMPLATE = `
[template]
description = "From a goal to a reviewed delivery"
kickoff = true
second_opinion = "critic"
gates = ["git diff --check HEAD^"]
leader = { name = "manager" }
agents = [{ name = "engineer", max = 2 }, { name = "reviewer", max = 1 }]
stages = [
  { name = "triage", role = "manager" },
  { name = "build", role = "engineer" },
  { name = "review", role = "reviewer", review = true },
]
`;

const PLAN = {
  summary: 'Build the greeting first, then translate it.',
  risks: ['Nobody in the team writes German.'],
  tasks: [
    { id: 'greet', subject: 'Write the greeting', description: 'In greeting.txt, with the name.' },
    { id: 'german', subject: 'Translate the greeting', role: 'translator', blocked_by: ['greet'] },
    { id: 'banner', subject: 'Add a banner', blocked_by: ['greet'] },
  ],
};

const CRITIC = `#!/bin/sh
case "$*" in
  *+Helo*) echo "The greeting is **misspelt**."; echo "VERDICT: changes" ;;
  *) echo "I see no fault."; echo "VERDICT: approve" ;;
esac
`;

const clawteam = (...args: string[]): Step => ({ do: 'clawteam', args });
const awaitMail = (containing: string): Step => ({ do: 'awaitMail', containing });
const assess = (text: string): Step[] => [awaitMail('Kickoff.'), clawteam('kickoff', 'assess', '{team}', text)];
const handIn = (text: string): Step[] => [
  { do: 'write', file: 'greeting.txt', text },
  clawteam('task', 'finish', '{team}', '{task}', '--next', 'done', '--note', 'See greeting.txt'),
];
/** The id of the request is the first in the list. */
const APPROVE = `clawteam approval answer {team} $(clawteam approval list {team} | head -c 12) --approve --note "Good now"`;

/** Installs the template `delivery`, and gives the command of its scripted agents. */
export function installDelivery(world: World): string {
  world.write(join(world.home, '.clawteam/templates/delivery.toml'), TEMPLATE);
  world.executable('critic', CRITIC);
  const agents: Record<string, Step[]> = {
    manager: [
      ...[
        awaitMail('Assessment by engineer'),
        clawteam('ask', '{team}', 'Which language?', '--option', 'German', '--option', 'French'),
      ],
      ...[awaitMail('German'), clawteam('kickoff', 'propose', '{team}', JSON.stringify(PLAN))],
      ...[
        awaitMail('plan was approved'),
        clawteam('task', 'triage', '{team}', '{team}-1', '--priority', 'high', '--note', 'Small enough'),
      ],
    ],
    engineer: [
      ...assess('One file will do.'),
      ...[{ do: 'start' } as const, ...handIn('Helo\n'), awaitMail('Spell it right'), ...handIn('Hello\n')],
      clawteam('cost', 'report', '{team}', '--cost-cents', '42'),
    ],
    reviewer: [
      ...assess('I will check the wording.'),
      awaitMail('Review task'),
      awaitMail('Review task'),
      { do: 'run', command: ['sh', '-c', APPROVE] },
    ],
    translator: [
      { do: 'start' },
      { do: 'run', command: ['sh', '-c', 'sed s/Hello/Hallo/ greeting.txt > greeting.de.txt'] },
      { do: 'complete' },
    ],
  };
  return joinCommand(scriptedCommand(world, { agents }));
}
