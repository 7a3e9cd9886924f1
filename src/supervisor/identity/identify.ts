import { Failure } from '../../core/failure';
import { longId } from '../../core/ids';
import type { Environment, Origin } from '../../core/protocol/messages';
import { PERSON } from '../../core/teams/team';
import type { Agents } from '../agents/agents';
import type { Run } from '../agents/run';
import { readConfig } from '../config/config';
import type { Team } from '../teams/team';
import type { Teams } from '../teams/teams';
import type { Caller } from './caller';
import { hashToken, parseToken, TOKEN_VARIABLE } from './token';

/** Works out who is behind a call: an agent by its token, anyone else by what their environment says. */
export function identify(origin: Origin | undefined, teams: Teams, agents: Agents): Caller {
  if (!origin) return { name: PERSON, user: '', agentId: longId(), isPlanRequired: false, cwd: process.cwd() };
  const token = origin.env[TOKEN_VARIABLE];
  return token ? agentWith(token, teams, agents) : personIn(origin);
}

function agentWith(token: string, teams: Teams, agents: Agents): Caller {
  const claimed = parseToken(token);
  const team = teams.lookUp(claimed.team);
  const run = team && agents.lookUpRun(team, claimed.agent);
  if (!team || run?.tokenHash !== hashToken(token)) throw notAnAgent();
  return agentCaller(team, run);
}

export function agentCaller(team: Team, run: Run): Caller {
  if (run.exit) throw notAnAgent();
  return {
    name: run.name,
    user: run.user,
    agentId: run.agentId,
    isPlanRequired: false,
    agentOf: team.name,
    cwd: run.remote?.cwd ?? run.cwd,
  };
}

function notAnAgent(): Failure {
  return new Failure('forbidden', `${TOKEN_VARIABLE} does not belong to a running agent, so it allows nothing.`);
}

function personIn({ cwd, env }: Origin): Caller {
  return {
    name: identityVariable(env, 'AGENT_NAME') ?? 'agent',
    // Read only when needed, so that a damaged config does not keep the person from stopping their agents.
    get user(): string {
      return readConfig(env).user;
    },
    agentId: identityVariable(env, 'AGENT_ID') ?? longId(),
    isPlanRequired: isYes(env.OH_PLAN_MODE_REQUIRED || env.CLAUDE_CODE_PLAN_MODE_REQUIRED),
    cwd,
    env,
  };
}

export const isYes = (flag = ''): boolean => /^(1|true|yes)$/i.test(flag);

export function identityVariable(env: Environment, field: string): string | undefined {
  return env[`CLAWTEAM_${field}`] || env[`CLAUDE_CODE_${field}`] || undefined;
}
