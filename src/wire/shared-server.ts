import { readFileSync, rmSync } from 'node:fs';
import { Failure, messageOf } from '../core/failure';
import { serverFile } from './data-dir';
import { dial, type Link } from './link';
import { replaceFile } from './replace-file';

interface SharedServer {
  url: string;
  token: string;
}

function readServer(dataDir: string): SharedServer {
  try {
    const { url, token } = JSON.parse(new TextDecoder().decode(readFileSync(serverFile(dataDir))));
    return { url: url.trim(), token: token.trim() };
  } catch (error) {
    throw new Failure(
      'damaged',
      `${serverFile(dataDir)} cannot be read: ${messageOf(error)}. Connect again, or remove it.`,
    );
  }
}

export async function dialServer(dataDir: string): Promise<Link & { name: string }> {
  const { url, token } = readServer(dataDir);
  return dial(url, { token });
}

/** Remembers a server once it has accepted the token, and gives the name that it knows the person by. */
export async function connectToServer(dataDir: string, server: SharedServer): Promise<string> {
  const link = await dial(server.url, { token: server.token.trim() });
  link.close();
  await replaceFile(serverFile(dataDir), JSON.stringify(server, null, 2), 0o600);
  return link.name;
}

export const forgetServer = (dataDir: string): void => rmSync(serverFile(dataDir), { force: true });
