import { Failure, hasCode, messageOf } from '../../core/failure';
import { loadSchema } from '../../core/machines/machine';
import { dispatchByName } from '../../core/protocol/dispatch-by-name';
import type { Origin } from '../../core/protocol/messages';
import { SPOOL_VARIABLE } from '../../wire/spool';
import type { Clients } from '../daemon/clients';
import type { Dispatcher } from '../dispatch/dispatcher';
import type { Features } from '../features';
import { sendCommit } from '../git/transfer';
import type { Caller } from '../identity/caller';
import { agentCaller, identify } from '../identity/identify';
import { TOKEN_VARIABLE } from '../identity/token';
import { refuseDesktop } from '../web/refuse-desktop';
import type { Berth } from './ledger';
import { supervisorCommands } from './link-commands';
import type { Connection } from './machines';

type Needs = Pick<
  Features,
  'teams' | 'agents' | 'terminals' | 'workspaces' | 'machines' | 'remoteTerminals' | 'berths' | 'sharedCommits'
>;

/** Leads the calls of other machines to the one dispatcher: a person's under their name, a worker's as its agents'. */
export function serveLinks(needs: Needs, clients: Clients, dispatcher: Dispatcher): void {
  const { teams, agents, terminals, workspaces, machines, remoteTerminals, berths, sharedCommits } = needs;

  machines.personCame.on((person, channel) => {
    const who = (): Caller => ({ ...identify(undefined, teams, agents), person });
    clients.add(
      channel,
      refuseDesktop((request, stream) => dispatcher.dispatch(request, who, stream)),
    );
  });

  machines.workerCame.on((worker, connection) => {
    const caughtUp = catchUp(worker, connection);
    const own = dispatchByName('supervisor', supervisorCommands, {
      'code.give': ({ berth, commit, known }, { emit }) =>
        sendCommit(workspaces.repositoryOf(teams.find(berthOn(worker, berth).team)).root, commit, known, emit),
      async 'worker.leave'(): Promise<void> {
        connection.isLeaving = true;
        await caughtUp;
        await Promise.all(terminals.all().map((status) => status.worker === worker && terminals.kill(status.id)));
        await machines.until(() => !machines.ledger.lookUp(worker)?.berths.length || undefined);
      },
    });
    clients.add(connection.link.incoming, async (request, stream) => {
      if (Object.hasOwn(supervisorCommands, request.name)) return own(request, stream);
      await caughtUp;
      // The prefix keeps one worker from being given the journalled answer to another's call.
      const scoped = { ...request, id: `${worker} ${request.id}` };
      let berth: string | undefined;
      const who = (): Caller => {
        const caller = agentOn(worker, request.origin);
        berth = berths.of(teams.find(caller.agentOf ?? ''), caller.name)?.berth;
        return caller;
      };
      // The answer may tell the agent to use code that is still on its way there.
      return dispatcher.dispatch(scoped, who, stream).finally(() => berth && sharedCommits.settled(berth));
    });
  });

  async function catchUp(worker: string, connection: Connection): Promise<void> {
    const onEvent = (load: unknown): void => {
      connection.load = loadSchema.parse(load);
      machines.changed.emit();
    };
    connection.call('load.watch', {}, { onEvent }).catch(() => {});
    machines.changed.emit();
    try {
      await remoteTerminals.follow(worker, connection);
      await berths.tidy(worker);
      connection.isReady = true;
      machines.changed.emit();
    } catch (error) {
      if (!hasCode(error, 'disconnected')) machines.report(`${worker} could not catch up. ${messageOf(error)}`);
      connection.link.close();
    }
  }

  function berthOn(worker: string, name: string | undefined): Berth {
    const berth = machines.ledger.worker(worker).berths.find((one) => one.berth === name);
    if (!berth) throw notItsOwn();
    return berth;
  }

  /** By its token; or, for a call that came through a spool, by the berth that the spool belongs to. */
  function agentOn(worker: string, origin: Origin | undefined): Caller {
    const inBerth = ({ team, agent }: Berth): Caller =>
      agentCaller(teams.find(team), agents.run(teams.find(team), agent));
    const caller = origin?.env[TOKEN_VARIABLE]
      ? identify(origin, teams, agents)
      : inBerth(berthOn(worker, origin?.env[SPOOL_VARIABLE]));
    if (agents.run(teams.find(caller.agentOf ?? ''), caller.name).remote?.worker !== worker) throw notItsOwn();
    return caller;
  }
}

const notItsOwn = (): Failure => new Failure('forbidden', 'A worker can act only for the agents that run on it.');
