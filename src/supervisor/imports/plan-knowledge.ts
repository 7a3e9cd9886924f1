import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { ImportItem } from '../../core/imports/commands';
import { roleAsMarkdown } from '../../core/roles/role-file';
import { type Rule, whenItApplies } from '../../core/rules/rule';
import type { Features } from '../features';
import { findRoleFile, saveRole } from '../roles/catalogue';
import { changeRules, rulesOfTeam } from '../rules/rules';
import type { Team } from '../teams/team';
import type { Source } from './read-source';
import { digestOf, type Step } from './step';

/** They become the team's own, so that no other team's roles change. An edit made here lasts until the file changes. */
export async function planRoles(team: Team, sources: Source[]): Promise<Step> {
  const items: ImportItem[] = [];
  const writes = new Map<string, string>();
  for (const { role, file, remarks } of sources) {
    if (!role) continue;
    const { name, description, model } = role;
    const entry = await findRoleFile(name, { team }).catch(() => undefined);
    const present = entry?.source === 'team' ? entry.text() : undefined;
    const isPersons = present !== undefined && !/^imported: /m.test(present);
    if (isPersons || items.some(({ key }) => key.toLowerCase() === name.toLowerCase())) {
      remarks.push({ line: 1, message: `Skipped the file, as the team has another role called ${name}.` });
      continue;
    }
    const imported = digestOf(role);
    const change = present === undefined ? 'new' : present.includes(imported) ? 'same' : 'changed';
    if (change !== 'same') writes.set(name, roleAsMarkdown(role, { imported }));
    const detail = [model, description].filter(Boolean).join(' · ');
    items.push({ kind: 'role', key: name, file, line: 1, title: name, detail, change });
  }
  return { items, apply: () => Promise.all([...writes].map(([name, text]) => saveRole(name, text, true, { team }))) };
}

/** Agents that are running have had their prompt, and hear of new rules by mail. */
export function planRules(
  { agents, mail }: Pick<Features, 'agents' | 'mail'>,
  team: Team,
  sources: Source[],
  isFolder: boolean,
): Step {
  const present = new Map(rulesOfTeam(team).map((rule) => [rule.source, rule]));
  const [first] = sources;
  const orphans = new Set(
    [...present.values()].filter(({ source }) => !existsSync(resolve(first?.root ?? '', source))),
  );
  /** By the source of the rule that it replaces. */
  const writes = new Map<string, Rule>();
  const items = sources.flatMap(({ rule: read, source, file, format }): ImportItem[] => {
    if (!read) return [];
    const rule = { ...read, source };
    // One whose file has gone, and which had this text, has been moved.
    const before = present.get(source) ?? [...orphans].find(({ text }) => text === rule.text);
    if (before) orphans.delete(before);
    const change = !before ? 'new' : isDeepStrictEqual(before, rule) ? 'same' : 'changed';
    if (change !== 'same') writes.set(before?.source ?? source, rule);
    const detail = format === 'openspec' ? 'The proposal and design, for its tasks' : `Applies ${whenItApplies(rule)}`;
    return [{ kind: 'rule', key: rule.name, file, line: 1, title: rule.name, detail, change }];
  });
  for (const { name, source, applies } of isFolder ? orphans : [])
    if (applies !== 'request')
      first?.remarks.push({ line: 1, message: `The rule ${name} stays, though ${source} has gone.` });

  async function apply(): Promise<void> {
    if (writes.size === 0) return;
    await changeRules(team, (rules) => [...rules.filter(({ source }) => !writes.has(source)), ...writes.values()]);
    const news = [...writes.values()].filter(({ applies }) => applies !== 'request');
    if (news.length === 0) return;
    const list = news.map((rule) => `- ${rule.name}, ${whenItApplies(rule)}`).join('\n');
    const content = `The team has new rules. Read each with "clawteam rule show ${team.name} <name>" before work that it applies to:\n${list}`;
    for (const { name } of agents.running(team)) await mail.notify(team, name, content);
  }
  return { items, apply };
}

/** Gives each file's rule a name that no other has, and the one that it had before if it had one. */
export function ruleNamer(team: Team): (source: string, wanted: string) => string {
  const names = new Map(rulesOfTeam(team).map(({ source, name }) => [source, name]));
  const taken = new Set(names.values());
  return (source, wanted) => {
    const known = names.get(source);
    if (known) return known;
    const stem = wanted.replace(/[^\w.-]+/g, '-').replace(/^[.-]+/, '') || 'rule';
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
    taken.add(name);
    return name;
  };
}
