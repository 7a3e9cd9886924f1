import { basename } from 'node:path';
import { type Adapter, option } from './adapter';
import { aider } from './aider';
import { claude } from './claude';
import { codex } from './codex';
import { copilot } from './copilot';
import { cursor } from './cursor';
import { gemini } from './gemini';
import { kimi } from './kimi';
import { nanobot } from './nanobot';
import { openclaw } from './openclaw';
import { opencode } from './opencode';
import { pi } from './pi';
import { qwen } from './qwen';

export const ADAPTERS: Adapter[] = [
  claude,
  codex,
  gemini,
  opencode,
  openclaw,
  nanobot,
  kimi,
  cursor,
  qwen,
  pi,
  aider,
  copilot,
];

const unknown: Adapter = { commands: [], args: ({ given, prompt }) => [...given, ...option('-p', prompt)] };

const scripted: Adapter = {
  ...unknown,
  label: 'Scripted',
  reportsState: true,
  settleMs: 0,
  env: { ELECTRON_RUN_AS_NODE: '1' },
};

export const isScripted = (command: string[]): boolean =>
  command.some((word) => basename(word) === 'scripted-agent.cjs');

/** Chosen by the executable's name. */
export function adapterFor(command: string[]): Adapter {
  if (isScripted(command)) return scripted;
  const executable = basename(command[0] ?? '').replace(/\.(exe|cmd|bat)$/i, '');
  return ADAPTERS.find(({ commands }) => commands.includes(executable)) ?? unknown;
}
