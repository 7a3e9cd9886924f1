import { resolve } from 'node:path';
import { Failure } from '../../core/failure';
import { decodeText, type Invocation } from '../invocation';

/** From a file, or else typed unseen or piped in. Never from an argument, which every user of a machine can see. */
export async function readToken(cli: Invocation, file: string | undefined): Promise<string> {
  const bytes = file === undefined ? undefined : await cli.ask({ type: 'file', path: resolve(file) });
  if (file !== undefined && !bytes) throw new Failure('not-found', `There is no file ${file}.`);
  const text = bytes
    ? decodeText(bytes, `${file}`)
    : await cli.ask({ type: 'line', prompt: 'Token: ', isSecret: true });
  if (!text.trim()) throw new Failure('invalid', 'No token was given.');
  return text.trim();
}
