import { type ReactNode, useState } from 'react';
import { DEFAULT_LINK_PORT } from '../../core/machines/commands';
import type { Listening } from '../../core/machines/machine';
import { call } from '../connection';
import { ControlRow, Group, Row } from '../settings/layout';
import { isOnSharedServer } from '../state/shared-server';
import { Button } from '../ui/button';
import { ErrorText } from '../ui/error-text';
import { Select, TextInput } from '../ui/inputs';
import { useAction } from '../ui/use-action';

export function ListeningGroup({ listening }: { listening: Listening | undefined }): ReactNode {
  const [host, setHost] = useState('0.0.0.0');
  const [port, setPort] = useState(String(DEFAULT_LINK_PORT));
  const toggle = useAction(() =>
    listening ? call('machine.close', {}) : call('machine.listen', { host, port: Number(port) }),
  );
  return (
    <Group title="Connections">
      <Row
        title={listening ? `Listening on port ${listening.port}` : 'Not listening'}
        detail={listening?.url ?? 'Workers, containers and people connect over TLS, each with a token.'}
        below={<ErrorText>{toggle.error}</ErrorText>}
      >
        {/* On a shared server it would cut off this very window. */}
        {!isOnSharedServer() && (
          <Button variant={listening ? undefined : 'primary'} isBusy={toggle.isBusy} onClick={toggle.run}>
            {listening ? 'Stop listening' : 'Start listening'}
          </Button>
        )}
      </Row>
      {!listening && (
        <>
          <ControlRow label="Reachable from" hint="A container counts as another machine.">
            {(id) => (
              <Select id={id} value={host} onChange={({ target }) => setHost(target.value)}>
                <option value="0.0.0.0">The whole network</option>
                <option value="127.0.0.1">This computer</option>
              </Select>
            )}
          </ControlRow>
          <ControlRow label="Port">
            {(id) => <TextInput id={id} type="number" value={port} onChange={({ target }) => setPort(target.value)} />}
          </ControlRow>
        </>
      )}
    </Group>
  );
}
