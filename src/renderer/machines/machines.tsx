import { type ReactNode, useState } from 'react';
import type { Output } from '../../core/commands';
import type { Fleet } from '../../core/machines/machine';
import { call } from '../connection';
import { Group, Row } from '../settings/layout';
import { showFailure } from '../state/toasts';
import { Button } from '../ui/button';
import { formatMoment } from '../ui/clock';
import { ErrorText } from '../ui/error-text';
import { Timestamp } from '../ui/timestamp';
import { HandOut } from './hand-out';
import { ListeningGroup } from './listening';
import { MachineRow } from './machine-row';
import { useFleet } from './use-fleet';

export function Machines(): ReactNode {
  const { fleet, error } = useFleet();
  return (
    <div className="h-full overflow-y-auto">
      <div className="mx-auto flex max-w-216 flex-col gap-6 p-8">
        <ErrorText>{error}</ErrorText>
        {fleet && (
          <>
            <Group title="Workers and containers">
              {fleet.machines.map((machine) => (
                <MachineRow key={machine.name} machine={machine} />
              ))}
              {fleet.machines.length === 0 && (
                <p className="text-muted">
                  Every agent runs on this computer. To run some elsewhere, listen for other machines and invite a
                  worker, or place a role in Docker or Kubernetes under New team.
                </p>
              )}
            </Group>
            {fleet.failures.length > 0 && <Failures failures={fleet.failures} />}
            <ListeningGroup listening={fleet.listening} />
            {fleet.listening && <Invitations invitations={fleet.invitations} />}
          </>
        )}
      </div>
    </div>
  );
}

function Failures({ failures }: Pick<Fleet, 'failures'>): ReactNode {
  return (
    <Group title="Latest failures">
      {failures.map(({ at, cause }) => (
        <p key={`${at} ${cause}`} className="flex items-baseline justify-between gap-4">
          <span className="wrap-anywhere select-text">{cause}</span>
          <Timestamp value={at} />
        </p>
      ))}
    </Group>
  );
}

function Invitations({ invitations }: Pick<Fleet, 'invitations'>): ReactNode {
  const [made, setMade] = useState<Output<'machine.invite'>>();
  return (
    <Group title="Join tokens">
      <Row title="Add a worker" detail="A token lets any number of workers join, for an hour.">
        <Button variant="primary" onClick={() => call('machine.invite', {}).then(setMade, showFailure)}>
          Invite a worker
        </Button>
      </Row>
      {invitations.map(({ id, expiresAt }) => (
        <Row
          key={id}
          title={`Token ${id}`}
          detail={`Good until ${formatMoment(new Date(expiresAt))}`}
          below={
            made?.id === id && (
              <HandOut
                lead="Run this on the other machine."
                command={`clawteam worker --join ${made.url}`}
                token={made.token}
              />
            )
          }
        >
          <Button onClick={() => call('machine.revoke', { id }).catch(showFailure)}>Revoke</Button>
        </Row>
      ))}
    </Group>
  );
}
