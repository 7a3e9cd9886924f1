import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure, messageOf } from '../../core/failure';
import { type Snapshot, type SnapshotMeta, snapshotId, snapshotSchema } from '../../core/snapshots/snapshot';
import { notFound } from '../../core/suggest';
import { compareText } from '../../core/text';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';
import { timestamp } from '../store/clock';
import { listFolder, readRecord, writeRecord } from '../store/files';
import { jsonFiles } from '../store/record-folder';
import { TEAM_AREAS, type Team } from '../teams/team';

const FILES = jsonFiles('snap-');

type Needs = Pick<Features, 'teams' | 'tasks' | 'mail' | 'sessions' | 'costs' | 'agents'>;

export function snapshotHandlers(
  dataDir: string,
  { teams, tasks, mail, sessions, costs, agents }: Needs,
): GroupHandlers<'snapshot'> {
  const fileOf = (team: string, id: string): string => join(dataDir, 'snapshots', team, FILES.fileOf(id));
  const idsOf = async (team: string): Promise<string[]> =>
    (await listFolder(join(dataDir, 'snapshots', team))).flatMap((file) => FILES.keyOf(file) ?? []);

  /** A damaged snapshot is named, and the others stay in reach. */
  const report = (team: string, path: string, reason: string | undefined): void =>
    teams.lookUp(team)?.live.publish('problems', path, reason === undefined ? undefined : { path, reason });

  async function existingFile(team: string, id: string): Promise<string> {
    if (!existsSync(fileOf(team, id))) throw notFound(`snapshot of team ${team} with the id`, id, await idsOf(team));
    return fileOf(team, id);
  }

  function take(team: Team, tag: string): Promise<SnapshotMeta> {
    return team.locks.run('snapshots', async () => {
      const events = await mail.history(team).newest(Number.POSITIVE_INFINITY);
      const content = {
        config: team.config,
        tasks: tasks.all(team),
        events,
        sessions: sessions.all(team),
        costs: costs.events(team),
        inboxes: mail.allUnread(team),
      };
      const createdAt = timestamp();
      let id = snapshotId(createdAt, tag);
      for (let n = 2; existsSync(fileOf(team.name, id)); n++) id = `${snapshotId(createdAt, tag)}-${n}`;
      const counts = {
        memberCount: content.config.members.length,
        taskCount: content.tasks.length,
        eventCount: events.length,
        sessionCount: content.sessions.length,
        costEventCount: content.costs.length,
      };
      const meta = { id, teamName: team.name, tag, createdAt, ...counts };
      await writeRecord(fileOf(team.name, id), { meta, ...content });
      return meta;
    });
  }

  /** Gives the snapshot of what it replaced, if there was anything. */
  async function restore(name: string, snapshot: Snapshot): Promise<SnapshotMeta | undefined> {
    const [leader, ...others] = snapshot.config.members;
    if (!leader) throw new Failure('invalid', `Snapshot ${snapshot.meta.id} has no members.`);
    // A team that has lost only its config still has its other records.
    const hasRecords = TEAM_AREAS.some((area) => existsSync(join(dataDir, area, name)));
    const team = teams.lookUp(name) ?? (await teams.create({ name, members: [leader, ...others] }));
    const backup = hasRecords ? await take(team, 'before restore') : undefined;
    await team.updateConfig(({ members }) => {
      // An agent that is running stays a member, whenever it joined.
      const running = new Set(agents.running(team).map((run) => run.name));
      const later = members.filter(
        (member) => running.has(member.name) && !snapshot.config.members.some((old) => old.name === member.name),
      );
      return { ...snapshot.config, name, members: [...snapshot.config.members, ...later] };
    });
    await tasks.replaceAll(team, snapshot.tasks);
    await sessions.replaceAll(team, snapshot.sessions);
    await costs.replaceAll(team, snapshot.costs);
    await mail.replaceAll(team, snapshot.events, snapshot.inboxes);
    return backup;
  }

  return {
    'snapshot.take': ({ team, tag }) => take(teams.find(team), tag),

    'snapshot.list': async ({ team }) => {
      const read = (id: string): SnapshotMeta[] => {
        const path = fileOf(team, id);
        try {
          const meta = readRecord(path, snapshotSchema.pick({ meta: true }))?.meta;
          report(team, path, undefined);
          return meta ? [{ ...meta, id }] : [];
        } catch (error) {
          report(team, path, messageOf((error as Error).cause));
          return [];
        }
      };
      return (await idsOf(team)).flatMap(read).sort((a, b) => compareText(b.createdAt, a.createdAt));
    },

    'snapshot.restore': async ({ team: name, id, dryRun }) => {
      const snapshot = readRecord(await existingFile(name, id), snapshotSchema) as Snapshot;
      const backup = dryRun ? undefined : await restore(name, snapshot);
      return {
        snapshot_id: id,
        dry_run: dryRun,
        config: true,
        tasks: snapshot.tasks.length,
        events: snapshot.events.length,
        sessions: snapshot.sessions.length,
        costs: snapshot.costs.length,
        inboxes: Object.values(snapshot.inboxes).flat().length,
        backup_id: backup?.id,
      };
    },

    'snapshot.delete': async ({ team, id }) => {
      await rm(await existingFile(team, id));
      report(team, fileOf(team, id), undefined);
      return { status: 'deleted', id };
    },
  };
}
