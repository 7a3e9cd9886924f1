import { statSync } from 'node:fs';
import { spawnInput } from '../../core/agents/commands';
import { isPending } from '../../core/approvals/approval';
import { Failure } from '../../core/failure';
import {
  contractSchema,
  type Harness,
  isAborted,
  isContract,
  SPEC,
  type SprintContract,
} from '../../core/harness/harness';
import { randomHex } from '../../core/ids';
import { splitWords } from '../../core/words';
import type { Features } from '../features';
import type { Call } from '../handler';
import { timestamp } from '../store/clock';
import { readRecord, readText } from '../store/files';
import type { Team } from '../teams/team';
import { contractAsTask, evaluatorBrief, executorBrief, plannerBrief } from './briefs';

export type ConductorNeeds = Pick<Features, 'teams' | 'tasks' | 'agents' | 'spawner' | 'approvals' | 'harnesses'>;

/** Whatever was asked about a run before it changed is moot. */
export async function withdrawRequests(approvals: Features['approvals'], team: Team): Promise<void> {
  for (const { id, kind } of approvals.all(team).filter(isPending)) {
    if (kind === 'phase') await approvals.close(team, id, { state: 'withdrawn' });
  }
}

/** Takes one run through its phases. Each step first looks whether it has been done, so it can be run again. */
export class Conductor {
  constructor(
    private readonly needs: ConductorNeeds,
    private readonly teamName: string,
    private readonly call: Call<'harness.conduct'>,
  ) {}

  async run(): Promise<void> {
    const { harnesses } = this.needs;
    const phases: Record<string, (harness: Harness) => Promise<unknown>> = {
      discuss: (harness) => this.#staff(harness, 'planner', 1, plannerBrief(harness)),
      plan: (harness) => this.#plan(harness),
      execute: (harness) => this.#execute(harness),
      verify: (harness) => this.#verify(harness),
    };
    for (
      let harness = await harnesses.latest(this.teamName);
      !this.call.signal.aborted;
      harness = await harnesses.latest(this.teamName)
    ) {
      const phase = harness.current_phase;
      if (isAborted(harness)) throw new Failure('conflict', 'The run was aborted. Its agents are still running.');
      if (phase === harness.phases.at(-1)) return;
      await phases[phase]?.(harness);
      const status = await harnesses.status(this.teamName);
      // The person may have advanced it themselves.
      if (status.phase === phase && status.can_advance && !this.call.signal.aborted)
        await harnesses.advance(this.teamName);
    }
  }

  get #team(): Team {
    return this.needs.teams.find(this.teamName);
  }

  async #plan(harness: Harness): Promise<void> {
    const { harnesses, approvals } = this.needs;
    const [planner = ''] = await this.#staff(harness, 'planner', 1, plannerBrief(harness));
    const team = this.#team;
    // A planner may also write straight into the folder.
    await team.watch(harnesses.artifactPath(harness), () => team.changed.emit());
    await this.#until(harness, `Waiting for ${SPEC} and its approval`, async () => {
      if ((await harnesses.status(team.name)).can_advance) return true;
      // Each handing-in is asked about, since a rejection may be met by new contracts under the same spec.
      const written = statSync(harnesses.artifactPath(harness, SPEC), { bigint: true, throwIfNoEntry: false });
      const id = `phase-${harness.harness_id}-${written?.mtimeNs.toString(36)}`;
      const spec = this.#spec(harness);
      const request = {
        id,
        kind: 'phase',
        agent: planner,
        requestedBy: planner,
        summary: harness.goal,
        body: spec,
        detail: {},
      } as const;
      if (!written || !spec || approvals.lookUp(team, id)) return false;
      await withdrawRequests(approvals, team);
      await approvals.open(team, { ...request, createdAt: timestamp(), state: 'pending' });
      return false;
    });
  }

  async #execute(harness: Harness): Promise<void> {
    const contracts = this.#contracts(harness);
    const executors = await this.#staff(
      harness,
      'executor',
      harness.agent_count,
      executorBrief(harness, this.#spec(harness)),
    );
    const made: { wave: number; id: string }[] = [];
    for (const [index, contract] of contracts.entries()) {
      const { wave, assigned_to } = contract;
      const owner = assigned_to.find((name) => executors.includes(name)) ?? executors[index % executors.length] ?? '';
      const blockedBy = made.filter((earlier) => earlier.wave < wave).map(({ id }) => id);
      made.push({ wave, id: await this.#task(harness, contract, { owner, blockedBy }) });
    }
    await this.#untilAllCompleted(harness);
  }

  async #verify(harness: Harness): Promise<void> {
    const [owner = ''] = await this.#staff(harness, 'evaluator', 1, evaluatorBrief(harness, this.#spec(harness)));
    await this.#task(
      harness,
      contractSchema.parse({ id: 'verify', title: 'Verify the work against the specification' }),
      { owner, blockedBy: [] },
    );
    await this.#untilAllCompleted(harness);
  }

  /** By wave. With none, the goal itself is the one contract. */
  #contracts({ artifacts, goal }: Harness): SprintContract[] {
    const contracts = Object.entries(artifacts)
      .filter(([name]) => isContract(name) && name.endsWith('.json'))
      .map(([name, path]) => ({ id: name, ...(readRecord(path, contractSchema) as SprintContract), artifact: name }));
    return contracts.length > 0
      ? contracts.sort((a, b) => a.wave - b.wave)
      : [contractSchema.parse({ id: 'goal', title: goal })];
  }

  #spec(harness: Harness): string {
    return readText(this.needs.harnesses.artifactPath(harness, SPEC)) ?? '';
  }

  async #task(
    { harness_id }: Harness,
    contract: SprintContract,
    place: { owner: string; blockedBy: string[] },
  ): Promise<string> {
    const { tasks } = this.needs;
    const { id: contract_id, title: subject, wave, assigned_to, artifact = contract_id } = contract;
    // By its file, since a planner may give two contracts one id.
    const existing = tasks
      .all(this.#team)
      .find(({ metadata }) => metadata.harness_id === harness_id && metadata.artifact === artifact);
    const fields = {
      subject,
      description: contractAsTask(contract),
      priority: 'high',
      blocks: [] as string[],
      ...place,
    } as const;
    return (
      existing ??
      (await tasks.create(this.#team, {
        ...fields,
        metadata: { harness_id, artifact, contract_id, wave, assigned_to },
      }))
    ).id;
  }

  /** Starts as many agents of a role as are missing, and gives the names of all. */
  async #staff({ cli, current_phase: phase }: Harness, role: string, count: number, task: string): Promise<string[]> {
    const { teams, agents, spawner } = this.needs;
    const team = teams.lookUp(this.teamName);
    const names = (team ? agents.running(team) : [])
      .map(({ name }) => name)
      .filter((name) => name.startsWith(`${role}-`));
    while (names.length < count) {
      const name = `${role}-${randomHex(6)}`;
      const command = splitWords('The command', cli, process.platform);
      await spawner.spawn(
        { ...spawnInput.parse({ team: this.teamName, agentType: role, command, task }), name },
        this.call.caller,
      );
      await this.call.emit({ phase, text: `Started ${name}` });
      names.push(name);
    }
    return names;
  }

  #untilAllCompleted(harness: Harness): Promise<void> {
    return this.#until(harness, 'Waiting for the tasks', () => {
      const { completed, total } = this.needs.tasks.count(this.#team);
      return completed === total;
    });
  }

  /** Also ends when the run is aborted or leaves the phase. */
  async #until(
    { current_phase: phase }: Harness,
    text: string,
    isDone: () => boolean | Promise<boolean>,
  ): Promise<void> {
    await this.call.emit({ phase, text });
    await this.#team.until({ signal: this.call.signal }, async () => {
      const now = await this.needs.harnesses.latest(this.teamName);
      return isAborted(now) || now.current_phase !== phase || (await isDone()) || undefined;
    });
  }
}
