import { type ReactNode, useState } from 'react';
import type { Output } from '../../../core/commands';
import type { Person } from '../../../core/machines/machine';
import { call, isDesktop } from '../../connection';
import { HandOut } from '../../machines/hand-out';
import { ListeningGroup } from '../../machines/listening';
import { useFleet } from '../../machines/use-fleet';
import { useSharedServer } from '../../state/shared-server';
import { showFailure } from '../../state/toasts';
import { Button } from '../../ui/button';
import { formatMoment } from '../../ui/clock';
import { ErrorText } from '../../ui/error-text';
import { TextInput } from '../../ui/inputs';
import { useAction } from '../../ui/use-action';
import { ControlRow, Group, Page, Row } from '../layout';

export function SharedServer(): ReactNode {
  const { fleet, error } = useFleet();
  return (
    <Page
      title="Shared server"
      about="Several people can supervise the same teams. Each has a name and a token, and can do all that you can."
      error={error}
    >
      {isDesktop && <ThisWindow />}
      {fleet && <ListeningGroup listening={fleet.listening} />}
      {fleet?.listening && <People people={fleet.people} />}
    </Page>
  );
}

function ThisWindow(): ReactNode {
  const { name } = useSharedServer();
  const [url, setUrl] = useState('');
  const [token, setToken] = useState('');
  const change = useAction(() => call('desktop.useServer', { server: name ? undefined : { url, token } }));
  return (
    <Group title="This window">
      <Row
        title={name ? `Connected as ${name}` : 'Shows the teams of this computer'}
        detail="The clawteam command follows the same choice."
        below={<ErrorText>{change.error}</ErrorText>}
      >
        <Button disabled={!name && !(url && token)} isBusy={change.isBusy} onClick={change.run}>
          {name ? 'Disconnect' : 'Connect'}
        </Button>
      </Row>
      {!name && (
        <>
          <ControlRow label="Server's address">
            {(id) => (
              <TextInput
                id={id}
                placeholder="swarmdeck://…"
                value={url}
                onChange={({ target }) => setUrl(target.value)}
              />
            )}
          </ControlRow>
          <ControlRow label="Your token">
            {(id) => (
              <TextInput id={id} type="password" value={token} onChange={({ target }) => setToken(target.value)} />
            )}
          </ControlRow>
        </>
      )}
    </Group>
  );
}

function People({ people }: { people: Person[] }): ReactNode {
  const [name, setName] = useState('');
  const [made, setMade] = useState<Output<'person.add'>>();
  const add = useAction(async () => {
    setMade(await call('person.add', { name: name.trim() }));
    setName('');
  });
  return (
    <Group title="People">
      {people.map((person) => (
        <Row
          key={person.name}
          title={person.name}
          detail={`Added ${formatMoment(new Date(person.addedAt))}`}
          below={
            made?.name === person.name && (
              <HandOut
                lead={`Give these to ${made.name}.`}
                command={`clawteam server connect ${made.url}`}
                token={made.token}
              />
            )
          }
        >
          <Button onClick={() => call('person.remove', { name: person.name }).catch(showFailure)}>Remove</Button>
        </Row>
      ))}
      <form
        className="flex flex-col gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          add.run();
        }}
      >
        <div className="flex items-center gap-2">
          <TextInput
            aria-label="Name"
            placeholder="A name"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <Button type="submit" disabled={!name.trim()} isBusy={add.isBusy}>
            Add a person
          </Button>
        </div>
        <ErrorText>{add.error}</ErrorText>
      </form>
    </Group>
  );
}
