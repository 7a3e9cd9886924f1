import { createHash } from 'node:crypto';
import type { HookCall, HookReply } from '../../core/agent-hooks/commands';
import { summarise, toolUseIn } from '../../core/agent-hooks/tool-use';
import { Failure } from '../../core/failure';
import { hideKeysInText } from '../../core/keys/secrets';
import { adapterFor } from '../adapters';
import { isPaused } from '../delivery/delivery';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';
import type { Team } from '../teams/team';
import { promptIn, purposeIn } from './prompts';
import { type Asker, guardOn, isAllowedByRule, permissionRequest, refusalText } from './requests';

type Needs = Pick<Features, 'teams' | 'agents' | 'terminals' | 'requests' | 'delivery' | 'sessions' | 'activity'>;
type Verdict = Omit<NonNullable<HookReply['hookSpecificOutput']>, 'hookEventName'> | undefined;

/** What happens when an agent's CLI calls us: at a prompt, before and after a tool, and when it would ask the person. */
export function agentHookHandlers({
  teams,
  agents,
  terminals,
  requests,
  delivery,
  sessions,
  activity,
}: Needs): GroupHandlers<'agent-hook'> {
  const { observations } = agents;
  /** By agent, what the person allowed just before the tool ran. The CLI may ask about that too, and once is enough. */
  const justAllowed: (team: Team) => Map<string, string> = teams.attach(async () => new Map());

  async function rememberConversation(
    { session_id: id, transcript_path, agent_id }: HookCall,
    { team, run }: Asker,
  ): Promise<Verdict> {
    observations.note(run.terminalId, { activity: undefined });
    const record = transcript_path ?? undefined;
    if (!id || agent_id || (run.conversation?.id === id && run.conversation.record === record)) return;
    await sessions.remember(team, run.name, id);
    await agents.amend(team, run.name, { conversation: { id, record }, isMetered: record !== undefined });
  }

  async function beforeTool(call: HookCall, asker: Asker): Promise<Verdict> {
    const { team, run } = asker;
    const use = toolUseIn(call);
    const guard = guardOn(asker, use, call.cwd);
    const wouldGoUnasked = run.permissions === 'ask' && adapterFor(run.command).hooks?.unaskedTools?.includes(use.tool);
    justAllowed(team).delete(run.name);
    await holdWhilePaused(asker);
    if (guard || (wouldGoUnasked && !isAllowedByRule(use, asker))) {
      const answer = await requests.ask(asker, permissionRequest(asker, use, { guard, purpose: purposeIn(call) }));
      if (answer?.state !== 'approved')
        return { permissionDecision: 'deny', permissionDecisionReason: refusalText(answer) };
      justAllowed(team).set(run.name, use.subject);
    }
    // A caller that has gone, or a supervisor that is leaving, must not read as a yes.
    asker.signal.throwIfAborted();
    observations.allowForRequest(run.terminalId);
    observations.note(run.terminalId, { activity: summarise(use) });
    activity.record(team, {
      kind: 'tool',
      actor: run.name,
      text: `called ${summarise({ ...use, subject: hideKeysInText(use.subject) })}`,
    });
    return undefined;
  }

  async function holdWhilePaused({ team, run, signal }: Asker): Promise<void> {
    if (!isPaused(team, run.name)) return;
    await observations.during(run.terminalId, { state: 'paused', about: 'Held before its next tool call' }, () =>
      team.until({ signal }, () => !isPaused(team, run.name) || undefined),
    );
  }

  async function askPermission(call: HookCall, asker: Asker): Promise<Verdict> {
    const { team, run } = asker;
    const use = toolUseIn(call);
    const { request, approve } = promptIn(call, asker);
    const wasJustAllowed = justAllowed(team).get(run.name) === use.subject && justAllowed(team).delete(run.name);
    if (request.kind === 'permission' && (wasJustAllowed || isAllowedByRule(use, asker)))
      return { decision: { behavior: 'allow' } };

    // Where the CLI shows its own dialog too, the first answer wins, and the hook is not told.
    const answeredThere = new AbortController();
    const stopWatching = terminals.changed.on(({ id, report }, previous) => {
      const hasClosed = id === run.terminalId && previous?.report?.state === 'blocked' && report?.state !== 'blocked';
      if (hasClosed && adapterFor(run.command).hooks?.isAskedOnScreen) answeredThere.abort();
    });
    const signal = AbortSignal.any([asker.signal, answeredThere.signal]);
    const answer = await requests.ask({ ...asker, signal }, request).finally(stopWatching);
    if (!answer) return undefined;
    return {
      decision: answer.state === 'approved' ? approve(answer) : { behavior: 'deny', message: refusalText(answer) },
    };
  }

  async function afterTool({ agent_id }: HookCall, { team, run }: Asker): Promise<Verdict> {
    observations.note(run.terminalId, { activity: undefined });
    const additionalContext = agent_id ? undefined : await delivery.handMail(team, run);
    return additionalContext ? { additionalContext } : undefined;
  }

  const events = new Map([
    ['UserPromptSubmit', rememberConversation],
    ['PreToolUse', beforeTool],
    ['PermissionRequest', askPermission],
    ['PostToolUse', afterTool],
  ]);

  return {
    'agent-hook.call': async (call, { caller, requestId, signal }) => {
      if (!caller.agentOf) throw new Failure('forbidden', 'Only an agent that Swarmdeck started has hooks.');
      const team = teams.find(caller.agentOf);
      const id = createHash('sha256').update(`${caller.name} ${requestId}`).digest('hex').slice(0, 12);
      const run = await agents.processes.startedRun(team, caller.name);
      const verdict = await events.get(call.hook_event_name)?.(call, { team, run, id, signal });
      return verdict ? { hookSpecificOutput: { hookEventName: call.hook_event_name, ...verdict } } : {};
    },
  };
}
