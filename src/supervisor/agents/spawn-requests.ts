import { join as joinCommand } from 'shlex';
import { z } from 'zod';
import { type SpawnResult, spawnInput } from '../../core/agents/commands';
import { messageOf } from '../../core/failure';
import { longId, randomHex } from '../../core/ids';
import { name } from '../../core/schema';
import { codeBlock } from '../../core/text';
import { ADAPTERS } from '../adapters';
import type { Features } from '../features';
import type { Handler } from '../handler';
import { timestamp } from '../store/clock';
import type { Team } from '../teams/team';
import type { Run } from './run';
import type { SpawnRequest, Sponsor } from './spawner';

type Needs = Pick<Features, 'teams' | 'agents' | 'approvals' | 'mail' | 'spawner' | 'starter'>;

const detailSchema = z.object({ request: spawnInput.extend({ name }) });

/** Who may start an agent: the person always, a leader within its own means, and anyone else by asking the person. */
export function spawnHandler({ teams, agents, approvals, mail, spawner, starter }: Needs): Handler<'agent.spawn'> {
  const sponsoredBy = (team: Team, { name, user, cwd, permissions, placement }: Run): Sponsor => ({
    user,
    cwd,
    permissions,
    placement,
    env: starter.baseOf(team, name),
  });

  approvals.define('spawn', {
    answerers: () => [],
    async carryOut(team, { agent, requestedBy, state, note, detail }): Promise<void> {
      const spawn = async (): Promise<string> => {
        const { message } = await spawner.spawn(
          detailSchema.parse(detail).request,
          sponsoredBy(team, agents.run(team, requestedBy)),
        );
        return `approved. ${message}.`;
      };
      const outcome =
        state === 'approved'
          ? await spawn().catch((error) => `approved, but it failed: ${messageOf(error)}`)
          : 'rejected.';
      await mail.notify(team, requestedBy, `Your request to start ${agent} was ${outcome}${note ? ` ${note}` : ''}`);
    },
  });

  async function ask(team: Team, request: SpawnRequest, requestedBy: string): Promise<SpawnResult> {
    const { id } = await approvals.open(team, {
      id: longId(),
      kind: 'spawn',
      agent: request.name,
      requestedBy,
      summary: `Start ${request.name}: ${joinCommand(request.command) || request.profile || 'the default agent'}`,
      body: describe(request),
      detail: { request },
      createdAt: timestamp(),
      state: 'pending',
    });
    const message = `Starting ${request.name} needs the person's approval. The answer will come as mail.`;
    return { status: 'pending', requestId: id, agentName: request.name, message };
  }

  return (input, { caller }) => {
    const request = { ...input, name: input.name ?? `agent-${randomHex(6)}` };
    if (!caller.agentOf) return spawner.spawn(request, caller);
    const team = teams.find(request.team);
    const run = agents.run(team, caller.name);
    const isAllowed = team.leader.agentId === run.agentId && isWithinMeans(request, run);
    return isAllowed ? spawner.spawn(request, sponsoredBy(team, run)) : ask(team, request, caller.name);
  };
}

/** A known CLI by its bare name: any argument, path, profile or placement could be a way round the leader's own mode. */
function isWithinMeans(
  { command, profile, repo, replace, skipPermissions, placement }: SpawnRequest,
  leader: Run,
): boolean {
  if (placement) return false;
  const [cli, ...args] = command;
  // Only an adapter that sets its CLI up holds it to a mode. Some of the others never ask at all.
  const adapters = ADAPTERS.filter(({ setUp }) => setUp || leader.permissions === 'full');
  const isKnown = cli === undefined || adapters.some((adapter) => adapter.commands.includes(cli));
  return (
    isKnown && args.length === 0 && !profile && !repo && !replace && (!skipPermissions || leader.permissions === 'full')
  );
}

function describe({ task, ...request }: SpawnRequest): string {
  return [codeBlock(JSON.stringify(request, null, 2)), ...(task ? ['Its task:', codeBlock(task)] : [])].join('\n\n');
}
