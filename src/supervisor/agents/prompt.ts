import { mustPlan } from '../../core/approvals/plans';
import { messageOf } from '../../core/failure';
import { MAX_MEMORY_LENGTH } from '../../core/memory/memory';
import { whenItApplies } from '../../core/rules/rule';
import { PERSON } from '../../core/teams/team';
import { truncate } from '../../core/text';
import { teamBranch } from '../../core/workspaces/workspace';
import { memoryOf } from '../memory/memory';
import { keepsNotes, notesOf } from '../notes/notes';
import { processNotes } from '../routing/prompt';
import { rulesOfTeam } from '../rules/rules';
import type { Team } from '../teams/team';
import type { Recipe } from './run';

export interface Situation {
  /** We can tell when it is idle, and so can wake it by typing. */
  isWoken: boolean;
  isRestart: boolean;
}

/** For an agent that has its conversation back, and with it its first prompt. */
export const RESUME_PROMPT =
  '[clawteam] You have been restarted. Look at your tasks, your mail and your working folder, then go on.';

/** An agent's first prompt: who it is, its job, and how to work with the team. */
export function promptFor(team: Team, recipe: Recipe, situation: Situation): string {
  return [
    identity(team, recipe, situation),
    job(team, recipe),
    commands(team, recipe),
    rhythm(team, recipe, situation),
    readable(() => projectRules(team)),
    knowledge(team, recipe),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function identity(team: Team, { name, user, agentId, cwd, branch }: Recipe, { isRestart }: Situation): string {
  const { leader, config } = team;
  const self = team.member(name, user);
  const others = config.members
    .filter((member) => member !== self)
    .map((member) => `${member.name} (${member.agentType})`);
  return lines(
    `You are ${name} (${self.agentType}, id ${agentId}) in team "${team.name}", ${leader === self ? 'which you lead' : `led by ${leader.name}`}.`,
    others.length > 0 && `Your teammates: ${others.join(', ')}.`,
    `A person supervises the team; write to them as "${PERSON}".`,
    `You work in ${cwd}${branch ? `, a git worktree of your own on branch ${branch}. Stay in it, and commit as you go` : ''}.`,
    isRestart && 'You have been restarted. Look at your tasks, your mail and your working folder before you go on.',
  );
}

function job({ goal }: Team, { task = '' }: Recipe): string {
  return lines('## Your job', goal && !task.includes(goal) && `The team's goal: ${goal}\n`, task.trim());
}

function commands({ name: team }: Team, { name }: Recipe): string {
  return lines(
    '## The clawteam command',
    'Run it in your shell, one command at a time. Put --json first for JSON, and add --help for more.',
    `- clawteam task list ${team} --owner ${name}: your tasks. clawteam task get ${team} <id>: one in full.`,
    `- clawteam task update ${team} <id> --status in_progress: before you start a task.`,
    `- clawteam task update ${team} <id> --status completed: when it is done and checked.`,
    `- clawteam task create ${team} "<subject>" --owner <name> --blocked-by <id>,<id>: new work.`,
    `- clawteam inbox send ${team} <name> "<text>": write to someone. clawteam inbox receive ${team}: read your mail.`,
    `- clawteam ask ${team} "<question>" --option "<answer>": ask the person what only they can decide. The answer comes as mail.`,
    `- clawteam plan submit ${team} ${name} "<Markdown>": ask for a plan's approval. The verdict comes as mail.`,
    `- clawteam lifecycle request-shutdown ${team} ${name} --reason "<why>": when nothing is left for you to do.`,
  );
}

function rhythm(team: Team, { name, user, branch }: Recipe, { isWoken }: Situation): string {
  const isLeader = team.member(name, user) === team.leader;
  return lines(
    '## How the team works',
    mustPlan(team.settings, name, isLeader) && '- Submit a plan first. You cannot start a task until one is approved.',
    ...processNotes(team, team.member(name, user)),
    '- Work on your pending tasks, the most urgent first. A blocked task becomes pending by itself.',
    branch &&
      `- Completing a task commits your work and merges it into ${teamBranch(team.name)}. Starting one brings that branch into your worktree, so you have the code of the tasks that yours waited for. Never push, and never switch branches.`,
    branch &&
      team.settings.gates.length > 0 &&
      `- Completed work must pass these checks, so run them first: ${team.settings.gates.join('; ')}`,
    isLeader &&
      team.settings.approvals === 'leader' &&
      `- You answer the others' requests: clawteam approval answer ${team.name} <id> --approve, or --reject --note "<why>".`,
    isWoken
      ? '- When you have nothing to do, end your turn. Never sleep or poll: a message that starts with [clawteam] wakes you when there is mail or work.'
      : `- When you have nothing to do, run clawteam inbox receive ${team.name} --wait. It returns when there is mail or work, so never sleep or poll.`,
    '- Write only when someone needs to know or to act. Do not send acknowledgements.',
  );
}

/** Only those that always apply are given whole, so that no other is taken to. */
function projectRules(team: Team): string {
  const rules = rulesOfTeam(team).filter(({ applies }) => applies !== 'request');
  const conditional = rules.filter(({ applies }) => applies !== 'always');
  return lines(
    rules.length > 0 && "## The project's rules",
    conditional.length > 0 &&
      `Read each of these before work that it applies to: clawteam rule show ${team.name} <name>`,
    ...conditional.map((rule) => `- ${rule.name}, ${whenItApplies(rule)}`),
    ...rules.map(({ applies, text }) => applies === 'always' && `\n${text}`),
  );
}

/** Said only in a team that has a memory, or in which someone has notes. */
function knowledge(team: Team, { name }: Recipe): string {
  const notes = notesOf(team, name);
  const memory = readable(() => memoryOf(team)).trim();
  if (!memory && !keepsNotes(team)) return '';
  return lines(
    '## What lasts',
    `- clawteam notes write ${team.name} <file> "<text>": a note to yourself, which outlasts this conversation.`,
    notes.length > 0 && `- You have notes: ${notes.join(', ')}. Read one with clawteam notes read ${team.name} <file>.`,
    `- clawteam memory add ${team.name} decision "<text>", or pitfall: one line that every agent should know.`,
    memory &&
      `\nThe team's memory follows. clawteam memory show ${team.name} gives the latest.\n\n${truncate(memory, MAX_MEMORY_LENGTH)}`,
  );
}

/** A damaged file must not keep an agent from starting. */
function readable(read: () => string): string {
  try {
    return read();
  } catch (error) {
    return messageOf(error);
  }
}

function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}
