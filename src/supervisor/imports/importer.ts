import { basename, dirname } from 'node:path';
import type { z } from 'zod';
import { Failure, messageOf } from '../../core/failure';
import { type ImportReport, type importInput, TASK_ORDERS } from '../../core/imports/commands';
import { notFound } from '../../core/suggest';
import { compareText } from '../../core/text';
import type { Features } from '../features';
import type { Team } from '../teams/team';
import { type FoundFile, findFiles } from './find-files';
import { planRoles, planRules, ruleNamer } from './plan-knowledge';
import { planSchedules } from './plan-schedules';
import { planSettings } from './plan-settings';
import { planTasks } from './plan-tasks';
import { planTelegram } from './plan-telegram';
import { readSource, type Source } from './read-source';
import { digestOf } from './step';

export type ImportNeeds = Pick<Features, 'tasks' | 'agents' | 'mail' | 'schedules' | 'notifications'>;

export interface ImportPlan {
  report: ImportReport;
  apply(): Promise<void>;
}

/** Reads the files and sets them beside what the team has. A preview and an import both start here. */
export async function planImport(
  needs: ImportNeeds,
  team: Team,
  options: z.output<typeof importInput>,
): Promise<ImportPlan> {
  const { files, isFolder } = await findFiles(options.path);
  const nameRule = ruleNamer(team);
  const lastOrders = new Map(needs.tasks.all(team).map(({ imported }) => [imported?.source, imported?.box?.order]));

  function read(found: FoundFile): Source {
    const unread = (why: string): Source => ({
      ...found,
      format: found.format ?? 'plan',
      remarks: [{ line: 1, message: `Skipped the file${why}` }],
    });
    if (found.obstacle) return unread(`, as ${found.obstacle}.`);
    const order = options.order ?? TASK_ORDERS.find((one) => one === lastOrders.get(found.source)) ?? 'sequence';
    try {
      return readSource(found, { team: team.name, order, ruleName: (wanted) => nameRule(found.source, wanted) });
    } catch (error) {
      // One bad file in a folder does not keep the others out.
      if (isFolder) return unread(`. ${messageOf(error)}`);
      throw new Failure('invalid', `${found.file} cannot be imported. ${messageOf(error)}`);
    }
  }

  const sources = files.map(read);
  const digest = digestOf(
    sources.map(({ tasks, role, rule, schedules, settings, telegram }) => [
      tasks,
      role,
      rule,
      schedules,
      settings,
      telegram?.chat,
    ]),
  );
  // The keychain, which may refuse, comes first. Tasks come last, so that none runs before its rules and settings hold.
  const steps = [
    await planTelegram(needs.notifications, team, sources, options.accept),
    planSettings(team, sources, options.accept),
    await planRoles(team, sources),
    planRules(needs, team, sources, isFolder),
    planSchedules(needs.schedules, team, sources),
    await planTasks(needs.tasks, team, sources, options),
  ];
  const items = steps.flatMap((step) => step.items);
  const settings = items.filter(({ kind }) => kind === 'setting').map(({ key }) => key);
  const stranger = options.accept.find((key) => !settings.includes(key));
  if (stranger !== undefined) throw notFound('imported setting', stranger, settings);
  const report = {
    digest,
    order: sources.find(({ order }) => order)?.order,
    sources: sources.map(({ file, format, path, home }) => ({
      file,
      format,
      change:
        format === 'openspec' && home !== dirname(path) ? { name: basename(dirname(path)), repo: home } : undefined,
    })),
    items,
    remarks: sources
      .flatMap(({ file, remarks }) => remarks.map((remark) => ({ file, ...remark })))
      .sort((a, b) => compareText(a.file, b.file) || a.line - b.line),
  };

  async function apply(): Promise<void> {
    for (const step of steps) await step.apply();
  }
  return { report, apply };
}
