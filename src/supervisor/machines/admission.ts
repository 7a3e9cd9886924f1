import { Failure } from '../../core/failure';
import { LINK_VERSION } from '../../wire/link';
import { hashToken } from '../identity/token';
import type { Entries, Ledger, Worker } from './ledger';
import type { Hello } from './link-commands';

/** Gives the name of the person or the worker who says hello, and enters a new worker in the ledger. */
export async function admit(ledger: Ledger, { version, token, worker: offer }: Hello): Promise<string> {
  if (version !== LINK_VERSION)
    throw new Failure('conflict', 'The two machines run releases of Swarmdeck that differ too much. Update the older.');
  const tokenHash = hashToken(token);
  if (!offer) {
    const person = ledger.entries.people.find((one) => one.tokenHash === tokenHash);
    if (person) return person.name;
    throw new Failure(
      'forbidden',
      'The server does not know this token. Ask for a new one: clawteam person add <name>',
    );
  }

  const { invitation, name: wanted, ...offered } = offer;
  let name = wanted;
  await ledger.update((entries) => {
    const { workers } = entries;
    const invitationHash = invitation && hashToken(invitation);
    const known =
      workers.find((worker) => worker.tokenHash === tokenHash) ??
      workers.find((worker) => invitationHash && worker.invitationHash === invitationHash);
    if (!known) checkInvitation(entries, invitationHash);
    name = known?.name ?? freeName(workers, wanted);
    const entry = { berths: [], ...known, ...offered, name, tokenHash, invitationHash: undefined };
    return { workers: known ? workers.map((worker) => (worker === known ? entry : worker)) : [...workers, entry] };
  });
  return name;
}

export const isCurrent = ({ expiresAt }: { expiresAt: string }): boolean => Date.parse(expiresAt) > Date.now();

function checkInvitation({ invitations }: Entries, hash: string | undefined): void {
  if (invitations.some((one) => one.tokenHash === hash && isCurrent(one))) return;
  const cause = hash ? 'The join token has expired, was revoked, or is wrong' : 'This worker has been removed';
  throw new Failure('forbidden', `${cause}. Make a new token with "clawteam machine invite".`);
}

function freeName(workers: Worker[], wanted: string): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : `${wanted}-${number}`;
    if (!workers.some((worker) => worker.name === name)) return name;
  }
}
