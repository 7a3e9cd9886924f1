import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { hasKeyring, startKeyring } from '../support/keyring';
import { startReceiver } from '../support/receiver';
import { test } from '../support/vitest';
import { Team } from './team';

const TOKEN = '1234:made-up-token';

async function receiver(...answers: Parameters<typeof startReceiver>) {
  const started = await startReceiver(...answers);
  onTestFinished(started.close);
  return started;
}

test('a webhook hears of each event in order, through a time-out and a 429, and holds nothing up', async ({
  world,
}) => {
  const hook = await receiver(
    () => {},
    (response) => response.writeHead(429, { 'retry-after': '1' }).end(),
  );
  const silent = await receiver(() => {});
  const team = await Team.create(world);
  await world.json(`notify add ci --webhook ${hook.url}/secret-path --timeout 1.5`);
  await world.json(`notify add silent --webhook ${silent.url} --timeout 60 --events done`);

  const id = await team.addTask('"<b>Parser</b>"');
  await world.json(`task update t ${id} -s in_progress`, { as: 'leader' });
  await world.json(`task update t ${id} -s completed`, { as: 'leader' });
  await world.json('ask t "Which port?"', { as: 'leader' });
  await world.json('spawn pty -t t -n ann -- sh -c "exit 3"');

  await expect.poll(() => hook.received.length).toBe(6);
  const [timedOut, refused, ...arrived] = hook.received;
  expect(arrived.map(({ body }) => [body.event, body.text])).toEqual([
    ['started', '[t] leader started: <b>Parser</b>'],
    ['done', '[t] leader completed: <b>Parser</b>'],
    ['needs-you', '[t] Needs you (question): Which port?'],
    ['failed', '[t] ann exited with code 3.'],
  ]);
  expect([timedOut.body, refused.body]).toEqual([arrived[0].body, arrived[0].body]);
  expect(arrived[0].at - refused.at).toBeGreaterThanOrEqual(1000);
  expect(silent.received).toMatchObject([{ body: { event: 'done', taskId: id } }]);
  expect(JSON.stringify(await world.json('notify list'))).not.toContain('secret-path');
});

const withKeyring = test.extend({
  world: async ({ world }, use) => {
    const stop = hasKeyring ? await startKeyring(world) : undefined;
    await use(world);
    await stop?.();
  },
});

withKeyring("Telegram's pace and waits are kept, and its token is in no file or message", async ({ world }) => {
  const telegram = await receiver(
    (response) => response.writeHead(429).end('{"description":"Too Many Requests","parameters":{"retry_after":2}}'),
    (response) => response.end('{"ok":true}'),
    (response) => response.end('{"ok":true}'),
    (response) => response.writeHead(401).end(`{"description":"No bot ${TOKEN}"}`),
    () => {},
  );
  if (hasKeyring) await world.json('key set TELEGRAM_BOT_TOKEN', { input: TOKEN });
  else world.env.TELEGRAM_BOT_TOKEN = TOKEN;
  const team = await Team.create(world);
  const add = `--telegram 42 --bot-api ${telegram.url} --timeout 1.5`;
  await world.json(`notify add phone ${add}`);

  const complete = async (subject: string) => world.json(`task update t ${await team.addTask(subject)} -s completed`);
  await complete('One');
  await expect.poll(() => telegram.received.length).toBe(1);
  await Promise.all(['*Two*', 'x'.repeat(5000)].map(complete));
  await expect.poll(() => telegram.received.length).toBe(3);
  const [refused, first, rest] = telegram.received;
  expect(first.at - refused.at).toBeGreaterThanOrEqual(2000);
  expect(rest.at - first.at).toBeGreaterThanOrEqual(1000);
  expect(first).toMatchObject({
    path: `/bot${TOKEN}/sendMessage`,
    body: { chat_id: '42', text: '[t] Someone completed: One' },
  });
  expect(rest.body).not.toHaveProperty('parse_mode');
  expect(String(rest.body.text).split('\n').sort()).toEqual([
    '[t] Someone completed: *Two*',
    expect.stringMatching(/x…$/),
  ]);

  expect(await world.error('notify test phone')).toContain('It answered 401: No bot <hidden>');
  expect(await world.error('notify test phone')).toContain('did not answer within 1.5 s');
  await world.json(`notify add other ${add} --token-variable MISSING`);
  expect(await world.error('notify test other')).toContain('clawteam key set MISSING');

  // The imported channel is for a team in which nothing happens until it has been pointed at the local server.
  await world.json('team spawn-team web');
  const importBot = async (chatId: number, flags = '') => {
    world.write(join(world.cwd, 'agent-team.json'), { telegram: { botToken: TOKEN, chatId } });
    return (await world.json(`import agent-team.json -t web ${flags}`)).items;
  };
  expect(await importBot(7)).toMatchObject([{ key: 'telegram', change: 'unaccepted' }]);
  expect(await world.json('notify list')).toHaveLength(2);
  if (hasKeyring) {
    expect(await importBot(7, '--accept telegram')).toMatchObject([{ change: 'new' }]);
    const file = 'notifications/web-telegram.json';
    world.write(file, { ...JSON.parse(world.read(file)), url: telegram.url });
    expect(await importBot(7)).toMatchObject([{ change: 'same' }]);
    expect(await importBot(8, '--accept telegram')).toMatchObject([{ change: 'changed' }]);
    expect(JSON.parse(world.read(file))).toMatchObject({ url: telegram.url, team: 'web' });
    await world.json('notify test web-telegram');
    expect(telegram.received.at(-1)).toMatchObject({ path: `/bot${TOKEN}/sendMessage`, body: { chat_id: '8' } });
  } else await expect(importBot(7, '--accept telegram')).rejects.toThrow('keychain cannot be used');

  const files = readdirSync(world.dataDir, { recursive: true, encoding: 'utf8' });
  const isFile = (file: string) => statSync(world.path(file), { throwIfNoEntry: false })?.isFile();
  expect(files.filter((file) => isFile(file) && world.read(file).includes(TOKEN))).toEqual([]);
});
