import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { World } from './world';

/** Becomes the world's list of releases. */
export async function serveRelease(world: World, tag: string) {
  const server = createServer((_request, response) => {
    releases.requests++;
    response.setHeader('connection', 'close').end(JSON.stringify(releases.latest));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  world.env.SWARMDECK_RELEASES_URL = `${address}/latest`;
  const releases = {
    latest: { tag_name: tag, html_url: `${address}/${tag}` },
    requests: 0,
    [Symbol.dispose]: () => void server.close(),
  };
  return releases;
}
