import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface Received {
  path: string;
  body: Record<string, unknown>;
  at: number;
}

/** A local server that stands in for Telegram or a webhook. Each of `answers` is used once; after them it says 200. */
export async function startReceiver(...answers: ((response: ServerResponse) => unknown)[]) {
  const received: Received[] = [];
  const server = createServer(async (request, response) => {
    received.push({ path: request.url, body: (await json(request)) as Received['body'], at: performance.now() });
    (answers.shift() ?? (() => response.end('{"ok":true}')))(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    received,
    close: () => server.close().closeAllConnections(),
  };
}
