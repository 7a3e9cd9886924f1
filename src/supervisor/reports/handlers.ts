import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { hasCode } from '../../core/failure';
import type { TaskReport } from '../../core/reports/report';
import { vaultNotes } from '../../core/reports/vault';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';
import { readRecord, writeRecord } from '../store/files';
import { taskReports, teamReport } from './compile';

/** By path, the hash of each note as it was exported. Obsidian does not show it. */
const MANIFEST = '.swarmdeck-export.json';

const hashOf = (content: string | Buffer): string => createHash('sha256').update(content).digest('hex');

export function reportHandlers({ teams, tasks }: Pick<Features, 'teams' | 'tasks'>): GroupHandlers<'report'> {
  return {
    'report.team': ({ team, limit }) => teamReport(teams.find(team), limit),

    'report.task': async ({ team: name, id }) => {
      const team = teams.find(name);
      return (await taskReports(team, [tasks.get(team, id)]))[0] as TaskReport;
    },

    'report.vault': async ({ team, folder }, { caller }) => {
      const notes = vaultNotes(await teamReport(teams.find(team)));
      const path = resolve(caller.cwd, folder, team);
      const hashes = readRecord(join(path, MANIFEST), z.record(z.string(), z.string())) ?? {};
      const kept: string[] = [];
      for (const [note, text] of notes) {
        if (await writeUnlessEdited(join(path, note), text, hashes[note])) hashes[note] = hashOf(text);
        else kept.push(note);
      }
      await writeRecord(join(path, MANIFEST), hashes);
      return { path, written: notes.size - kept.length, kept };
    },
  };
}

async function writeUnlessEdited(file: string, text: string, exported: string | undefined): Promise<boolean> {
  const present = await readFile(file).then(hashOf, (error) =>
    hasCode(error, 'ENOENT') ? undefined : Promise.reject(error),
  );
  if (present === hashOf(text)) return true;
  if (present !== undefined && present !== exported) return false;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text);
  return true;
}
