import { type Approval, type ApprovalKind, approvalSchema, isPending } from '../../core/approvals/approval';
import { Failure } from '../../core/failure';
import { Signal } from '../../core/signal';
import { notFound } from '../../core/suggest';
import { compareText } from '../../core/text';
import { Steps } from '../async/steps';
import type { Caller } from '../identity/caller';
import { timestamp } from '../store/clock';
import { jsonFiles, type RecordFolder } from '../store/record-folder';
import type { Tasks } from '../tasks/tasks';
import type { Team } from '../teams/team';
import type { Teams } from '../teams/teams';

export type Answered = Approval & { answeredBy: string; answeredAt: string };

/** What is particular to one kind of approval. */
export interface KindRules {
  /** The agents that may answer in a team whose approvals are the leader's. The person always may. */
  answerers(team: Team, approval: Approval): string[];
  /** An agent that the person has named to answer it, in any team. */
  delegate?(approval: Approval): string | undefined;
  /** Refuses an approval that could not have its effect. */
  checkApproval?(team: Team, approval: Approval): void;
  /** Tells whoever waits, and has the effect. It may run again after a crash. */
  carryOut(team: Team, approval: Answered): Promise<void>;
}

export interface Answer {
  id: string;
  approve: boolean;
  note?: string;
  detail?: Approval['detail'];
  /** What the caller takes it to be; anything else is refused. */
  expect?: { kind: ApprovalKind; agent?: string };
}

/** The one queue of everything that waits for an answer. */
export class Approvals {
  /** Runs before the queue is read, to bring in requests that were made elsewhere. */
  readonly catchUp = new Steps<[Team]>();
  /** A request has come into the queue. */
  readonly opened = new Signal<[Team, Approval]>();
  readonly #kinds = new Map<ApprovalKind, KindRules>();
  readonly #folder: (team: Team) => RecordFolder<Approval>;

  constructor(
    teams: Teams,
    private readonly tasks: Tasks,
  ) {
    this.#folder = teams.attach((team) =>
      team.openFolder({
        path: team.sidePath('approvals'),
        naming: jsonFiles(),
        schema: approvalSchema,
        onChange: (id, approval, previous) => {
          team.live.publish('approvals', id, approval);
          if (team.isLoaded && approval?.state === 'pending' && previous?.state !== 'pending')
            this.opened.emit(team, approval);
        },
      }),
    );
    teams.recovery.add((team) => {
      for (const approval of this.all(team).filter(({ effectDue }) => effectDue)) {
        team.inBackground(() => this.#carryOut(team, approval as Answered));
      }
    });
  }

  define(kind: ApprovalKind, rules: KindRules): void {
    this.#kinds.set(kind, rules);
  }

  /** Oldest first. */
  all(team: Team): Approval[] {
    return [...this.#folder(team).records.values()].sort((a, b) => compareText(a.createdAt, b.createdAt));
  }

  lookUp(team: Team, id: string): Approval | undefined {
    return this.#folder(team).records.get(id);
  }

  async get(team: Team, id: string, expect?: Answer['expect']): Promise<Approval> {
    if (!this.lookUp(team, id)) await this.catchUp.run(team);
    const approval = this.#folder(team).get(id);
    if (!approval || (expect && approval.kind !== expect.kind)) {
      const candidates = this.all(team).filter((other) => isPending(other) && (!expect || other.kind === expect.kind));
      throw notFound(
        `${expect?.kind ?? 'approval'} request`,
        id,
        candidates.map((other) => other.id),
      );
    }
    if (expect?.agent && expect.agent !== approval.agent) {
      throw new Failure('invalid', `Request ${id} concerns ${approval.agent}, not ${expect.agent}.`);
    }
    return approval;
  }

  /** Adds a request, unless the queue has it already. */
  open(team: Team, approval: Approval): Promise<Approval> {
    return this.#folder(team).update(approval.id, (existing) => existing ?? approval);
  }

  /** The same for a request that can come up again: only one that is pending or was rejected stands in its way. */
  reopen(team: Team, approval: Approval): Promise<Approval> {
    const stands = ({ state, effectDue }: Approval): boolean =>
      state === 'pending' || state === 'rejected' || effectDue === true;
    return this.#folder(team).update(approval.id, (existing) => (existing && stands(existing) ? existing : approval));
  }

  /** Adds to a request while it is pending. */
  async amend(team: Team, id: string, fields: Pick<Approval, 'opinion'>): Promise<void> {
    await this.#folder(team).update(id, (current) =>
      current && isPending(current) ? { ...current, ...fields } : current,
    );
  }

  /** The agents that may answer it. The person always may. */
  answerers(team: Team, approval: Approval): string[] {
    const rules = this.#kinds.get(approval.kind);
    const inTeam = team.settings.approvals === 'leader' ? rules?.answerers(team, approval) : [];
    return [inTeam ?? [], rules?.delegate?.(approval) ?? []].flat();
  }

  async answer(team: Team, { id, approve, note, detail, expect }: Answer, caller: Caller): Promise<Approval> {
    const asked = await this.get(team, id, expect);
    const rules = this.#rules(asked);
    const answerers = this.answerers(team, asked);
    if (caller.agentOf && !answerers.includes(caller.name)) {
      throw new Failure(
        'forbidden',
        `Only ${[...answerers, 'the person'].join(' or ')} may answer this ${asked.kind} request.`,
      );
    }
    // While its task is damaged, an answer could not have its effect.
    if (typeof asked.detail.taskId === 'string') this.tasks.lookUp(team, asked.detail.taskId);
    const answered = await this.#folder(team).update(id, (current = asked): Answered => {
      if (!isPending(current)) throw alreadyAnswered(current);
      const approval = { ...current, note: note || undefined, detail: { ...current.detail, ...detail } };
      if (approve) rules.checkApproval?.(team, approval);
      const state = approve ? 'approved' : 'rejected';
      return {
        ...approval,
        state,
        answeredBy: caller.name,
        answeredAt: timestamp(),
        effectDue: true,
      };
    });
    return this.#carryOut(team, answered);
  }

  /** Closes a pending request without any effect: it became moot, or was answered elsewhere. */
  async close(
    team: Team,
    id: string,
    outcome: Pick<Approval, 'state' | 'answeredBy' | 'answeredAt' | 'note'>,
  ): Promise<void> {
    await this.#folder(team).update(id, (current) =>
      current && isPending(current) ? { ...current, answeredAt: timestamp(), ...outcome } : current,
    );
  }

  /** If the effect fails it stays due, and the next start-up tries again. */
  async #carryOut(team: Team, approval: Answered): Promise<Approval> {
    await this.#rules(approval).carryOut(team, approval);
    return this.#folder(team).put(approval.id, { ...approval, effectDue: undefined });
  }

  #rules({ kind }: Approval): KindRules {
    const rules = this.#kinds.get(kind);
    if (!rules) throw new Failure('failed', `Nothing here can answer a ${kind} request.`);
    return rules;
  }
}

function alreadyAnswered({ id, state, answeredBy }: Approval): Failure {
  return new Failure('conflict', `Request ${id} was already ${state}${answeredBy ? ` by ${answeredBy}` : ''}.`);
}
