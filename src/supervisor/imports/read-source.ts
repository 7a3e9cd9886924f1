import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readAgentTeam } from '../../core/imports/agent-team';
import { readClaudeAgent } from '../../core/imports/claude-agent';
import type { TaskOrder } from '../../core/imports/commands';
import { readEditorRule } from '../../core/imports/editor-rule';
import { type Format, guessFormat } from '../../core/imports/formats';
import { readChange } from '../../core/imports/openspec';
import { readPlan, readRoadmap } from '../../core/imports/plan';
import type { Reading } from '../../core/imports/reading';
import { readScheduler } from '../../core/imports/scheduler';
import { MAX_REQUEST_BYTES } from '../../core/limits';
import { readDocument, within } from '../files/documents';
import type { FoundFile } from './find-files';

/** A file, with what was read in it. */
export interface Source extends FoundFile, Reading {
  format: Format;
  /** Of an OpenSpec change. */
  order?: TaskOrder;
}

export interface Circumstances {
  team: string;
  order: TaskOrder;
  /** The name that the file's rule has, or will have. */
  ruleName(wanted: string): string;
}

export function readSource(found: FoundFile, { team, order, ruleName }: Circumstances): Source {
  const { path, file, subfolder } = found;
  const text = readDocument(path, MAX_REQUEST_BYTES);
  const format = found.format ?? guessFormat(`/${file}`, text);
  const source = { ...found, format };
  switch (format) {
    case 'plan':
    case 'roadmap': {
      const plan = readPlan(text);
      return plan ? { ...source, ...plan } : { ...source, format: 'roadmap', ...readRoadmap(text, file) };
    }
    case 'openspec': {
      const change = basename(dirname(path));
      const context = contextOf(dirname(path));
      const description = `the proposal and design of the change ${change}`;
      const rule: Reading['rule'] = context
        ? { name: ruleName(change), applies: 'request', globs: [], description, text: context }
        : undefined;
      const preface = [
        `This is part of the OpenSpec change in ${dirname(file)}. Leave its tasks.md alone: completing the task ticks it.`,
        rule && `Read the proposal and design first: clawteam rule show ${team} ${rule.name}`,
      ];
      const reading = readChange(text, order, preface.filter(Boolean).join(' '));
      return { ...source, ...reading, order, rule };
    }
    case 'agent-team':
      return { ...source, ...readAgentTeam(text) };
    case 'scheduler':
      return { ...source, ...readScheduler(text) };
    case 'agent':
      return { ...source, ...readClaudeAgent(text) };
    default: {
      const { rule, remarks } = readEditorRule(text, format, basename(path), subfolder);
      return { ...source, remarks, rule: rule && { ...rule, name: ruleName(rule.name) } };
    }
  }
}

function contextOf(folder: string): string {
  const present = ['proposal.md', 'design.md'].filter((name) => existsSync(join(folder, name)));
  const textOf = (name: string): string => readDocument(within(folder, name)).replace(/\r\n?/g, '\n').trim();
  return present.map((name) => `# ${name}\n\n${textOf(name)}`).join('\n\n');
}
