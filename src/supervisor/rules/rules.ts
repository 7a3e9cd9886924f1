import { z } from 'zod';
import { type Rule, ruleSchema } from '../../core/rules/rule';
import { notFound } from '../../core/suggest';
import type { GroupHandlers } from '../handler';
import { readRecord, writeRecord } from '../store/files';
import type { Team } from '../teams/team';
import type { Teams } from '../teams/teams';

const fileOf = (team: Team): string => team.sidePath('rules.json');

export const rulesOfTeam = (team: Team): Rule[] => readRecord(fileOf(team), z.array(ruleSchema)) ?? [];

export function changeRules(team: Team, change: (rules: Rule[]) => Rule[]): Promise<void> {
  return team.locks.run('rules', () => writeRecord(fileOf(team), change(rulesOfTeam(team))));
}

export function ruleHandlers(teams: Teams): GroupHandlers<'rule'> {
  function find(team: string, name: string): Rule {
    const rules = new Map(rulesOfTeam(teams.find(team)).map((rule) => [rule.name, rule]));
    const rule = rules.get(name);
    if (!rule) throw notFound('rule', name, rules.keys());
    return rule;
  }

  return {
    'rule.list': ({ team }) => rulesOfTeam(teams.find(team)),
    'rule.get': ({ team, name }) => find(team, name),
    'rule.remove': async ({ team, name }) => {
      const rule = find(team, name);
      await changeRules(teams.find(team), (rules) => rules.filter((other) => other.name !== name));
      return rule;
    },
  };
}
