import { once } from 'node:events';
import { statSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { serveBoard } from '../support/browser';
import { test } from '../support/vitest';

async function serveTeam(world, options?: string) {
  await world.json('team spawn-team web -n lead');
  const { url, server } = await serveBoard(world, options);
  const token = url.searchParams.get('token');
  const ask = (path, init = {}) =>
    fetch(new URL(path, url), { ...init, headers: { authorization: `Bearer ${token}`, ...init.headers } });
  const post = (path, body, type = 'application/json') =>
    ask(path, { method: 'POST', body, headers: { 'content-type': type } });
  return { url, server, token, ask, post };
}

test("ClawTeam's JSON and event routes give the board and make a task", async ({ world }) => {
  const { ask, post } = await serveTeam(world, '--port 0 --interval 0.05');
  const made = await (await post('/api/team/web/task', '{"subject":"From HTTP","owner":"lead"}')).json();
  expect(made).toEqual({ status: 'ok', task_id: expect.any(String) });
  expect(await world.json(`task get web ${made.task_id}`)).toMatchObject({ subject: 'From HTTP', owner: 'lead' });
  expect(await (await ask('/api/overview')).json()).toEqual(await world.json('board overview'));
  expect(await (await ask('/api/team/web')).json()).toEqual(await world.json('board show web'));

  const unknown = await ask('/api/team/nope');
  expect([unknown.status, await unknown.json()]).toEqual([404, { error: expect.stringContaining('nope') }]);
  expect((await ask('/api/proxy?url=x')).status).toBe(404);

  const firstEvents = async (team) => {
    let text = '';
    for await (const chunk of (await ask(`/api/events/${team}`)).body.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      if (text.split('\n\n').length > 2) break;
    }
    return text.split('\n\n', 2).map((event) => JSON.parse(event.replace('data: ', '')));
  };
  expect(await firstEvents('web')).toMatchObject(Array(2).fill({ taskSummary: { total: 1 } }));
  expect(await firstEvents('nope')).toEqual(Array(2).fill({ error: expect.stringContaining('nope') }));
});

test("ClawTeam's fault 7: no token, another origin, another host name and a bad task are all refused", async ({
  world,
}) => {
  const { url, token, ask, post } = await serveTeam(world, '--port 0 --allow-host deck.test');
  for (const path of ['/', '/api/overview', '/api/events/web', '/ui/wrong/index.html', '/?token=', '/?token=0']) {
    expect((await fetch(new URL(path, url))).status, path).toBe(401);
  }
  const foreign = await ask('/api/overview', { headers: { origin: 'http://elsewhere.test' } });
  expect([foreign.status, foreign.headers.get('access-control-allow-origin')]).toEqual([403, null]);
  expect((await ask('/api/overview', { headers: { origin: 'null' } })).status).toBe(403);

  const statusAs = async (host) => (await once(get(url, { headers: { host } }), 'response'))[0].resume().statusCode;
  expect(await statusAs('elsewhere.test')).toBe(403);
  expect(await statusAs('deck.test')).toBe(302);

  const openSocket = (path, origin) => once(new WebSocket(`ws://${url.host}${path}`, { origin }), 'open');
  await expect(openSocket('/ui/wrong/socket', url.origin)).rejects.toThrow('401');
  await expect(openSocket(`/ui/${token}/socket`, 'http://elsewhere.test')).rejects.toThrow('403');

  expect((await post('/api/team/web/task', '{"subject":"x"}', 'text/plain')).status).toBe(415);
  expect((await post('/api/team/web/task', '{"subject"')).status).toBe(400);
  expect((await post('/api/team/web/task', '{"subject":" "}')).status).toBe(400);
  expect((await post('/api/team/nope/task', '{"subject":"x"}')).status).toBe(404);
  expect((await ask(`/ui/${token}/..%2Fmain%2Fclawteam.cjs`)).status).toBe(404);
  expect(await world.json('board overview')).toMatchObject([{ name: 'web', tasks: 0 }]);
});

test('it listens on loopback while the command runs, and keeps its private token until told otherwise', async ({
  world,
}) => {
  const { url, server, token } = await serveTeam(world);
  expect(url.hostname).toBe('127.0.0.1');
  if (process.platform !== 'win32') expect(statSync(world.path('run/web-token')).mode & 0o777).toBe(0o600);
  expect(await world.error(`board serve --port ${url.port}`)).toMatch(/the port is in use/);
  expect(await world.error('board serve nope --port 0')).toMatch(/nope/);

  expect((await server.stop('SIGINT')).code).toBe(0);
  await expect(fetch(url)).rejects.toThrow();
  const again = await serveBoard(world);
  expect(again.url.searchParams.get('token')).toBe(token);
  expect((await serveBoard(world, '--port 0 --new-token')).url.searchParams.get('token')).not.toBe(token);
  expect(await again.server.done).toMatchObject({ code: 1 });
  await expect(fetch(again.url)).rejects.toThrow();
});

test('a refused client that stays connected does not keep the server from stopping', async ({ world }) => {
  const { url, server } = await serveTeam(world);
  const client = connect({ host: url.hostname, port: Number(url.port), allowHalfOpen: true });
  onTestFinished(() => void client.destroy());
  client.write(`GET /socket HTTP/1.1\r\nHost: ${url.host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n`);
  expect(String(await once(client, 'data'))).toMatch(/^HTTP\/1.1 401/);
  expect(await server.stop('SIGINT')).toMatchObject({ stderr: '' });
});
