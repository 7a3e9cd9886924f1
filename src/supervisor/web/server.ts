import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import { Failure, hasCode, messageOf } from '../../core/failure';
import { MAX_REQUEST_BYTES } from '../../core/limits';
import { serve } from '../../core/protocol/server';
import { webSocketChannel } from '../../core/protocol/web-socket-channel';
import { type Admission, admit, pageFolder } from './admit';
import { type ApiOptions, answerApi } from './api';
import { refuseDesktop } from './refuse-desktop';
import { Refusal, sendError, statusOf } from './respond';

interface WebOptions extends Admission, ApiOptions {
  host: string;
  port: number;
}

export interface WebServer {
  address: AddressInfo;
  close(): Promise<void>;
}

/** The address holds the token, so it must not be passed on; and no other page may frame the Approve button. */
const HEADERS = new Map([
  ['Referrer-Policy', 'no-referrer'],
  ['Content-Security-Policy', "frame-ancestors 'none'"],
  ['X-Content-Type-Options', 'nosniff'],
]);

export async function startWebServer(options: WebOptions): Promise<WebServer> {
  const { host, port, token, dispatch } = options;
  const admission = { token, hostNames: [host, ...options.hostNames] };
  const folder = pageFolder(token);
  const sendPageFile = sirv(join(__dirname, '../renderer'), { etag: true });

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(HEADERS);
    const { pathname, searchParams } = admit(request, admission);
    if (pathname.startsWith(folder)) {
      request.url = pathname.slice(folder.length - 1);
      sendPageFile(request, response);
    } else if (pathname === '/' || pathname === '/index.html') {
      searchParams.delete('token');
      response.writeHead(302, { Location: searchParams.size ? `${folder}?${searchParams}` : folder }).end();
    } else await answerApi(request, response, pathname, options);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error) => sendError(response, error));
  });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_REQUEST_BYTES });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => {});
    try {
      if (admit(request, admission).pathname !== `${folder}socket`) throw new Refusal(404, 'No socket here.');
      sockets.handleUpgrade(request, socket, head, (client) =>
        serve(webSocketChannel(client), refuseDesktop(dispatch)),
      );
    } catch (error) {
      const refusal = `HTTP/1.1 ${statusOf(error)} ${STATUS_CODES[statusOf(error)]}\r\nConnection: close\r\n\r\n`;
      // A client that kept its half open would keep the server from closing.
      socket.end(refusal, () => socket.destroy());
    }
  });

  await once(server.listen(port, host), 'listening').catch((error) => {
    const why = hasCode(error, 'EADDRINUSE') ? 'the port is in use. Choose another' : messageOf(error);
    throw new Failure('failed', `Cannot listen on ${host}:${port}: ${why}.`);
  });
  return {
    address: server.address() as AddressInfo,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      for (const client of sockets.clients) client.terminate();
      await once(server, 'close');
    },
  };
}
