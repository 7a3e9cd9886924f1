import { type ReactNode, useState } from 'react';
import {
  type ChannelListing,
  NOTICE_EVENTS,
  type NoticeEvent,
  ownTokenVariable,
  TELEGRAM_TOKEN_VARIABLE,
} from '../../../core/notifications/channel';
import { useTeams } from '../../state/teams';
import { showFailure } from '../../state/toasts';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { ErrorText } from '../../ui/error-text';
import { Select, TextInput } from '../../ui/inputs';
import { useAction } from '../../ui/use-action';
import { ControlRow, facts, Group, Page, Row, Status } from '../layout';
import { change, useStored } from '../state';

const EVENT_LABELS: Record<NoticeEvent, string> = {
  started: 'Started',
  done: 'Done',
  failed: 'Failed',
  'needs-you': 'Needs you',
};
const BLANK = { name: '', chat: '', token: '', url: '', team: '' };

export function Notifications(): ReactNode {
  const { value: channels = [], error } = useStored('notify.list');
  return (
    <Page title="Notifications" about="Hear from your teams by Telegram or webhook while you are away." error={error}>
      {channels.length > 0 && (
        <Group title="Your channels">
          {channels.map((channel) => (
            <ChannelRow key={channel.name} channel={channel} />
          ))}
        </Group>
      )}
      <NewChannel />
    </Page>
  );
}

function ChannelRow({
  channel: { name, kind, target, team, events, problem },
}: {
  channel: ChannelListing;
}): ReactNode {
  const [hasArrived, setHasArrived] = useState(false);
  const test = useAction(() => change('notify.test', { name }).then(() => setHasArrived(true)));
  const error = test.error ?? problem;
  return (
    <Row
      title={name}
      detail={facts(
        kind === 'telegram' ? `Telegram chat ${target}` : target,
        team ?? 'All teams',
        events.map((event) => EVENT_LABELS[event]).join(', '),
      )}
      below={<ErrorText>{error}</ErrorText>}
    >
      {hasArrived && !error && <Status isGood>Sent</Status>}
      <Button isBusy={test.isBusy} onClick={test.run}>
        Test
      </Button>
      <Button onClick={() => change('notify.remove', { name }).catch(showFailure)}>Remove</Button>
    </Row>
  );
}

function NewChannel(): ReactNode {
  const teams = useTeams((state) => state.teams);
  const [kind, setKind] = useState('telegram');
  const [fields, setFields] = useState(BLANK);
  const [events, setEvents] = useState<NoticeEvent[]>([...NOTICE_EVENTS]);
  const add = useAction(async () => {
    const { chat, token, url } = fields;
    const common = { name: fields.name.trim() || kind, team: fields.team || undefined, events };
    if (kind === 'webhook') await change('notify.add', { ...common, kind, url: url.trim() });
    else {
      const tokenVariable = token ? ownTokenVariable(common.name) : undefined;
      await change('notify.add', { ...common, kind: 'telegram', chat, tokenVariable });
      if (tokenVariable)
        await change('key.set', { variable: tokenVariable, key: token }).catch(async (error) => {
          await change('notify.remove', common);
          throw error;
        });
    }
    setFields(BLANK);
  });
  const text = (key: keyof typeof BLANK, label: string, hint?: string): ReactNode => (
    <ControlRow label={label} hint={hint}>
      {(id) => (
        <TextInput
          id={id}
          type={key === 'token' ? 'password' : 'text'}
          placeholder={key === 'name' ? kind : undefined}
          value={fields[key]}
          onChange={({ target }) => setFields({ ...fields, [key]: target.value })}
        />
      )}
    </ControlRow>
  );
  return (
    <form
      className="flex flex-col gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        add.run();
      }}
    >
      <Group title="New channel">
        <ControlRow label="Send by">
          {(id) => (
            <Select id={id} value={kind} onChange={({ target }) => setKind(target.value)}>
              <option value="telegram">Telegram</option>
              <option value="webhook">Webhook</option>
            </Select>
          )}
        </ControlRow>
        {text('name', 'Name')}
        {kind === 'webhook' && text('url', 'Address', 'Each notification is posted to it as JSON.')}
        {kind === 'telegram' && text('chat', 'Chat', 'Its number. Write to your bot from it first.')}
        {kind === 'telegram' &&
          text('token', 'Bot token', `Kept in the keychain. Without one, ${TELEGRAM_TOKEN_VARIABLE} is used.`)}
        <ControlRow label="Team">
          {(id) => (
            <Select id={id} value={fields.team} onChange={({ target }) => setFields({ ...fields, team: target.value })}>
              <option value="">All teams</option>
              {teams?.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </Select>
          )}
        </ControlRow>
        <fieldset aria-label="Events" className="grid grid-cols-4 gap-2">
          {NOTICE_EVENTS.map((event) => (
            <Choice
              key={event}
              type="checkbox"
              label={EVENT_LABELS[event]}
              checked={events.includes(event)}
              onChange={({ target }) =>
                setEvents(NOTICE_EVENTS.filter((one) => (one === event ? target.checked : events.includes(one))))
              }
            />
          ))}
        </fieldset>
      </Group>
      <ErrorText>{add.error}</ErrorText>
      <Button
        type="submit"
        variant="primary"
        className="self-end"
        disabled={!(kind === 'webhook' ? fields.url : fields.chat).trim()}
        isBusy={add.isBusy}
      >
        Add channel
      </Button>
    </form>
  );
}
