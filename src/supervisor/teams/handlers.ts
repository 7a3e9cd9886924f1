import { z } from 'zod';
import { budgetDollars } from '../../core/costs/cost';
import { Failure } from '../../core/failure';
import { validate } from '../../core/schema';
import { notFound } from '../../core/suggest';
import { DEFAULT_SETTINGS, settingsSchema, type TeamSettings } from '../../core/teams/settings';
import { findMember } from '../../core/teams/team';
import type { GroupHandlers } from '../handler';
import { newMember } from './members';
import type { Teams } from './teams';

export function teamHandlers(
  teams: Teams,
): Omit<GroupHandlers<'team'>, 'team.pause' | 'team.stop' | 'team.resume' | 'team.cleanup'> {
  return {
    'team.create': async ({ team: name, description, leaderName, leaderType }, { caller }) => {
      const leader = newMember({ name: leaderName, user: caller.user, agentId: caller.agentId, agentType: leaderType });
      await teams.create({ name, description, members: [leader] });
      return { status: 'created', team: name, leadAgentId: leader.agentId, leaderName, user: caller.user || undefined };
    },

    'team.list': (_input, { caller }) =>
      teams.visibleTo(caller).map(({ name, config: { description, leadAgentId, members } }) => ({
        name,
        description,
        leadAgentId,
        memberCount: members.length,
      })),

    'team.get': ({ team }) => teams.find(team).config,

    'team.addMember': async ({ team, ...fields }, { caller }) => {
      const member = newMember({ ...fields, user: caller.user });
      await teams.find(team).addMember(member);
      return { status: 'added', team, member };
    },

    'team.set': async ({ team: name, key, value: typed }) => {
      const team = teams.find(name);
      const value = parseTyped(typed);
      if (Array.isArray(DEFAULT_SETTINGS[key as keyof TeamSettings]) && !Array.isArray(value))
        throw new Failure('invalid', `${key} is a list, so give it as JSON: '${JSON.stringify([typed])}'`);
      if (key === 'budget')
        await team.setBudget(validate(z.object({ budget: budgetDollars }), { budget: value }).budget);
      else if (Object.hasOwn(settingsSchema.shape, key)) await team.choose(validate(settingsSchema, { [key]: value }));
      else throw notFound('team setting', key, [...Object.keys(settingsSchema.shape), 'budget']);
      const strangers = agentsNamedBy(key, team.settings).filter((agent) => !findMember(team.config, agent));
      return { status: 'set', team: name, key, value, strangers };
    },
  };
}

function agentsNamedBy(key: string, { require_plan, review }: TeamSettings): string[] {
  if (key === 'require_plan' && Array.isArray(require_plan)) return require_plan;
  return key === 'review' && review !== 'none' && review !== 'human' ? [review] : [];
}

/** JSON, or else a bare word. */
function parseTyped(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
