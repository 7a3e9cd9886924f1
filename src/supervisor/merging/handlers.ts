import { join } from 'node:path';
import type { z } from 'zod';
import type { Output } from '../../core/commands';
import { Failure } from '../../core/failure';
import { landInput } from '../../core/merging/commands';
import { suggestCommands } from '../../core/merging/suggest-gates';
import { codeBlock, plural, truncate } from '../../core/text';
import { teamBranch } from '../../core/workspaces/workspace';
import { typedPath } from '../../wire/typed-path';
import type { Features } from '../features';
import { inspectRepository } from '../git/repository';
import type { GroupHandlers } from '../handler';
import { readText } from '../store/files';
import type { Team } from '../teams/team';
import { findForge, openPullRequest } from './pull-request';

const TITLE_LENGTH = 72;

type Landed = Exclude<Output<'land.run'>, { status: 'pending' }>;

export function mergingHandlers({
  teams,
  landings,
  landRequests,
}: Pick<Features, 'teams' | 'landings' | 'landRequests'>): GroupHandlers<'land' | 'gates'> {
  async function land(team: Team, { squash, message }: z.output<typeof landInput>): Promise<Landed> {
    const work = await landings.teamWork(team);
    await landings.checkNothingIsElsewhere(team, work);
    const result = await landings.land(team, {
      ...work,
      message: message || titleOf(team),
      style: squash ? 'squash' : 'merge',
    });
    if ('conflicts' in result) {
      const advice = `Give an agent a task to merge ${work.base} and resolve them, or merge ${teamBranch(team.name)} yourself.`;
      throw new Failure(
        'conflict',
        `${work.base} conflicts with the team's work in ${result.conflicts.join(', ')}. Nothing was changed. ${advice}`,
      );
    }
    await landRequests.withdraw(team, 'land');
    return {
      status: result.hasMoved ? 'landed' : 'up_to_date',
      team: team.name,
      base: work.base,
      commit: result.commit,
    };
  }

  landRequests.define(
    'land',
    async (team, input) => `The work is on ${(await land(team, landInput.parse(input))).base}.`,
  );

  return {
    'land.preview': async ({ team }, { caller }) => {
      const preview = await landings.preview(teams.find(team));
      return { ...preview, canOpenPullRequest: (await findForge(preview.repo, caller.env)) !== undefined };
    },

    'land.run': async (input, { caller }) => {
      const team = teams.find(input.team);
      if (!caller.agentOf) return land(team, input);
      const { base, files } = await landings.preview(team);
      const summary = `Land the team's work on ${base}: ${plural(files.length, 'file')}`;
      return landRequests.ask(team, caller.name, { action: 'land', input, summary, body: codeBlock(files.join('\n')) });
    },

    'land.undo': async ({ team }) => {
      const { base, before } = await landings.undo(teams.find(team));
      return { status: 'undone', team, base, commit: before };
    },

    'land.pullRequest': async ({ team: name, title }, { caller }) => {
      const team = teams.find(name);
      const work = await landings.teamWork(team);
      const forge = await findForge(work.repo, caller.env);
      if (!forge) throw new Failure('not-found', `A pull request needs a remote in ${work.repo}, and gh on the PATH.`);
      return { status: 'opened', team: name, url: await openPullRequest(forge, team, work, title || titleOf(team)) };
    },

    'gates.suggest': async ({ path }, { caller }) => {
      const { root } = await inspectRepository(typedPath(caller.cwd, path));
      return suggestCommands((file) => {
        try {
          return readText(join(root, file));
        } catch {
          // It is there, but it is no text.
          return '';
        }
      });
    },
  };
}

function titleOf({ goal, name }: Team): string {
  return truncate(goal.trim().split('\n')[0] || `Land the work of team ${name}`, TITLE_LENGTH);
}
