import { CircleCheck, CircleDashed, CirclePause, type LucideIcon, Unplug } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { hasCode, messageOf } from '../../core/failure';
import { describeLoad, type Machine } from '../../core/machines/machine';
import { plural } from '../../core/text';
import { call } from '../connection';
import { facts, Row } from '../settings/layout';
import { openTeam, select } from '../state/navigation';
import { showFailure, showToast } from '../state/toasts';
import { Button } from '../ui/button';
import { Note } from '../ui/note';
import { useAction } from '../ui/use-action';

const LOOKS: Record<Machine['state'], { label: string; icon: LucideIcon; colour: string }> = {
  starting: { label: 'Starting', icon: CircleDashed, colour: 'text-faint' },
  ready: { label: 'Ready', icon: CircleCheck, colour: 'text-success' },
  draining: { label: 'Draining', icon: CirclePause, colour: 'text-muted' },
  unreachable: { label: 'Unreachable', icon: Unplug, colour: 'text-danger' },
};
const KINDS = { worker: 'Worker', docker: 'Docker', kubernetes: 'Kubernetes' };

export function MachineRow({ machine }: { machine: Machine }): ReactNode {
  const { name, kind, state, detail, image, roles, capacity, agents, load } = machine;
  const isDraining = state === 'draining';
  const [isAsking, setIsAsking] = useState(false);
  const removal = useAction(() => remove(name, false).finally(() => setIsAsking(false)));
  const about = facts(
    KINDS[kind],
    image ?? `${agents.length} of ${plural(capacity, 'agent')}`,
    roles.length > 0 && `only ${roles.join(', ')}`,
    load && describeLoad(load),
  );
  const below = (
    <>
      {detail && <p className="text-sm text-muted wrap-anywhere select-text">{detail}</p>}
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {agents.map(({ team, agent }) => (
          <Button key={`${team} ${agent}`} onClick={() => show(team, agent)}>
            {agent} <span className="font-normal text-faint">in {team}</span>
          </Button>
        ))}
      </div>
      {isAsking && (
        <div className="flex items-center gap-2 border-t pt-3">
          <p className="flex-1">This stops {plural(agents.length, 'agent')}. Their work is fetched first.</p>
          <Button onClick={() => setIsAsking(false)}>Cancel</Button>
          <Button variant="danger" isBusy={removal.isBusy} onClick={removal.run}>
            Stop and remove
          </Button>
        </div>
      )}
    </>
  );
  return (
    <Row title={name} detail={about} below={below}>
      <span className="mr-2 shrink-0">
        <Note {...LOOKS[state]} />
      </span>
      {kind === 'worker' && state !== 'unreachable' && (
        <Button onClick={() => call('machine.drain', { name, isDraining: !isDraining }).catch(showFailure)}>
          {isDraining ? 'Stop draining' : 'Drain'}
        </Button>
      )}
      <Button isBusy={removal.isBusy} onClick={agents.length > 0 ? () => setIsAsking(true) : removal.run}>
        Remove
      </Button>
    </Row>
  );
}

function show(team: string, agent: string): void {
  openTeam(team);
  select('agent', agent);
}

async function remove(name: string, force: boolean): Promise<void> {
  await call('machine.remove', { name, force }).catch((error) => {
    const anyway = { label: 'Remove anyway', run: () => void remove(name, true) };
    showToast({ message: messageOf(error), action: hasCode(error, 'needs-force') ? anyway : undefined });
  });
}
