import { join } from 'node:path';
import { Failure } from '../../core/failure';
import { randomHex, shortId } from '../../core/ids';
import type { Fleet, Machine } from '../../core/machines/machine';
import { notFound } from '../../core/suggest';
import { describeCommand } from '../activity/activity';
import { ActivityLog } from '../activity/activity-log';
import { until } from '../async/until';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';
import { hashToken } from '../identity/token';
import { timestamp } from '../store/clock';
import { isCurrent } from './admission';
import { machinesFolder, type Worker } from './ledger';

type Needs = Pick<Features, 'teams' | 'agents' | 'machines' | 'berths' | 'containers' | 'commandEvents'>;

export function machineHandlers(dataDir: string, needs: Needs): GroupHandlers<'machine' | 'person'> {
  const { teams, agents, machines, berths, containers, commandEvents } = needs;
  const { ledger } = machines;

  // A team's own log has only what was done to that team.
  let log: ActivityLog | undefined;
  commandEvents.wrote.on((name, input, _result, caller) => {
    if (!caller.person && !/^(machine|person)\./.test(name)) return;
    log ??= new ActivityLog(join(machinesFolder(dataDir), 'audit.jsonl'));
    const text = `${describeCommand(name, input)}${input.team ? ` in team ${input.team}` : ''}`;
    log.add({ at: timestamp(), kind: 'command', actor: caller.person ?? caller.name, text });
  });

  function describe({ name, roles, capacity, isDraining, tokenHash, container, berths: taken }: Worker): Machine {
    const connection = machines.connection(name);
    const whenReachable = isDraining || connection?.isLeaving ? 'draining' : 'ready';
    return {
      name,
      kind: container?.kind ?? 'worker',
      state: connection?.isReady ? whenReachable : connection || !tokenHash ? 'starting' : 'unreachable',
      detail: containers.details.get(name),
      image: container?.image,
      roles,
      capacity,
      agents: taken.map(({ team, agent }) => ({ team, agent })),
      load: connection?.load,
    };
  }

  function fleet(): Fleet {
    const { workers, invitations, people } = ledger.entries;
    return {
      listening: machines.listening,
      machines: workers.map(describe),
      invitations: invitations.filter(isCurrent).map(({ id, expiresAt }) => ({ id, expiresAt })),
      people: people.map(({ name, addedAt }) => ({ name, addedAt })),
      failures: machines.failures,
    };
  }

  function stopAgentsOn({ name: worker, berths: taken }: Worker): Promise<unknown> {
    const stops = taken.map(({ team: name, agent }) => {
      const team = teams.lookUp(name);
      return (
        team && berths.of(team, agent)?.worker === worker && agents.processes.stop(team, agent, { isSuspended: true })
      );
    });
    return Promise.all(stops);
  }

  function checkNothingIsLeft(name: string): void {
    const left = ledger.lookUp(name)?.berths.map(({ agent }) => agent) ?? [];
    if (left.length === 0) return;
    const advice = 'Wait for it, or force the removal and lose that work.';
    throw new Failure('needs-force', `The latest work of ${left.join(', ')} cannot be fetched from ${name}. ${advice}`);
  }

  return {
    'machine.list': fleet,
    'machine.watch': (_input, { signal, emit }) =>
      until({ signal, changes: machines.changed }, () => emit(fleet()).then(() => undefined)),

    async 'machine.listen'(listen) {
      await machines.setListening(listen);
      return machines.checkIsListening();
    },
    'machine.close': () => machines.setListening(undefined),

    async 'machine.invite'({ minutes }, { caller }) {
      const { url } = machines.checkIsListening();
      const token = randomHex(48);
      const invitation = { id: shortId(), expiresAt: new Date(Date.now() + minutes * 60_000).toISOString() };
      await ledger.update(({ invitations }) => ({
        invitations: [...invitations.filter(isCurrent), { ...invitation, tokenHash: hashToken(token) }],
      }));
      commandEvents.wrote.emit('machine.invite', { id: invitation.id }, undefined, caller);
      return { ...invitation, url, token };
    },
    'machine.revoke': ({ id }) =>
      ledger.update(({ invitations }) => {
        const ids = invitations.map((one) => one.id);
        if (!ids.includes(id)) throw notFound('join token', id, ids);
        return { invitations: invitations.filter((one) => one.id !== id) };
      }),

    'machine.drain': ({ name, isDraining }) => ledger.amend(ledger.worker(name).name, () => ({ isDraining })),

    async 'machine.remove'({ name, force }) {
      ledger.worker(name);
      if (!force && !machines.connection(name)) checkNothingIsLeft(name);
      await ledger.amend(name, () => ({ isDraining: true }));
      await stopAgentsOn(ledger.worker(name));
      await berths.tidy(name);
      if (!force) checkNothingIsLeft(name);
      if (ledger.lookUp(name)?.container)
        await containers.remove(name).catch((error) => force || Promise.reject(error));
      await ledger.forget(name);
      // Its next hello is refused, which is what ends it.
      machines.connection(name)?.link.close();
    },

    async 'person.add'({ name }, { caller }) {
      const { url } = machines.checkIsListening();
      const token = randomHex(48);
      await ledger.update(({ people }) => ({
        people: [
          ...people.filter((one) => one.name !== name),
          { name, tokenHash: hashToken(token), addedAt: timestamp() },
        ],
      }));
      commandEvents.wrote.emit('person.add', { name }, undefined, caller);
      return { name, url, token };
    },
    'person.remove': ({ name }) =>
      ledger.update(({ people }) => {
        const names = people.map((one) => one.name);
        if (!names.includes(name)) throw notFound('person', name, names);
        return { people: people.filter((one) => one.name !== name) };
      }),
  };
}
