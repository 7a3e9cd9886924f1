import { z } from 'zod';
import { isPending } from '../../core/approvals/approval';
import { requestIn, verdictIn } from '../../core/approvals/mailed';
import type { Message } from '../../core/mail/message';
import type { Mail } from '../mail/mail';
import { timestamp } from '../store/clock';
import { readRecord, writeRecord } from '../store/files';
import type { Team } from '../teams/team';
import type { Teams } from '../teams/teams';
import type { Approvals } from './approvals';

/** The newest history file that has been searched for requests. */
const bookmarkSchema = z.object({ searchedUpTo: z.string() });

/** Keeps the queue in step with requests and answers that are messages, which is all they are to ClawTeam. */
export class MailedRequests {
  constructor(
    teams: Teams,
    private readonly mail: Mail,
    private readonly approvals: Approvals,
  ) {
    approvals.catchUp.add((team) => this.#catchUp(team));
    // In the background, since the first search of a long history takes a while.
    teams.recovery.add((team) => team.inBackground(() => this.#catchUp(team)));
    mail.arrived.on((team, _inbox, message) => {
      if (this.#isNews(team, message)) team.inBackground(() => this.#catchUp(team));
    });
  }

  /** Mails a request and queues it. Where only the person may answer, no agent is woken to read it. */
  async submit(team: Team, fields: Omit<Message, 'timestamp'> & { to: string; requestId: string }): Promise<void> {
    const message = { ...fields, timestamp: timestamp() };
    const isForAgent = team.settings.approvals === 'leader' && message.to !== message.from;
    await this.mail.post(team, message, isForAgent ? this.mail.inboxFor(team, message.to) : undefined);
    await this.#absorb(team, [message]);
  }

  #isNews(team: Team, message: Message): boolean {
    const known = this.approvals.lookUp(team, message.requestId ?? '');
    return known ? isPending(known) && verdictIn(message) !== undefined : requestIn(message) !== undefined;
  }

  #catchUp(team: Team): Promise<void> {
    return team.locks.run('mailed requests', async () => {
      const bookmarkFile = team.sidePath('bookmark.json');
      const searchedUpTo = readRecord(bookmarkFile, bookmarkSchema)?.searchedUpTo ?? '';
      const history = this.mail.history(team);
      const files = (await history.files()).filter((file) => file > searchedUpTo);
      const logged = await history.read(
        files,
        (message) => Boolean(requestIn(message) ?? verdictIn(message)),
        team.closing,
      );
      // A search that was cut short may have found a request and not its answer.
      if (team.isClosed) return;
      await this.#absorb(team, [...logged, ...Array.from(team.live.view.unread.values(), ({ message }) => message)]);
      if (files.length > 0) await writeRecord(bookmarkFile, { searchedUpTo: files.at(-1) });
    });
  }

  async #absorb(team: Team, messages: Message[]): Promise<void> {
    const verdicts = new Map(
      messages.flatMap((message) => verdictIn(message) ?? []).map((verdict) => [verdict.id, verdict]),
    );
    for (const request of messages.flatMap((message) => requestIn(message) ?? [])) {
      if (!this.approvals.lookUp(team, request.id))
        await this.approvals.open(team, { ...request, ...verdicts.get(request.id) });
    }
    for (const verdict of verdicts.values()) await this.approvals.close(team, verdict.id, verdict);
  }
}
