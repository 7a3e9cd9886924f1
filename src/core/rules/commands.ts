import { z } from 'zod';
import { type Contracts, shape } from '../protocol/contract';
import { inTeam } from '../teams/commands';
import type { Rule } from './rule';

const oneRule = inTeam.extend({ name: z.string() });

export const ruleCommands = {
  'rule.list': { input: inTeam, output: shape<Rule[]>(), access: 'team', kind: 'read' },
  'rule.get': { input: oneRule, output: shape<Rule>(), access: 'team', kind: 'read' },
  'rule.remove': { input: oneRule, output: shape<Rule>(), access: 'person', kind: 'write' },
} satisfies Contracts;
