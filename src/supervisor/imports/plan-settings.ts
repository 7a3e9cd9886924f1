import { isDeepStrictEqual } from 'node:util';
import type { ImportItem } from '../../core/imports/commands';
import type { ChosenSettings } from '../../core/teams/settings';
import type { Team } from '../teams/team';
import type { Source } from './read-source';
import type { Step } from './step';

/** A setting that runs a command or loosens a check is left out unless it is named in `accept`. */
export function planSettings(team: Team, sources: Source[], accept: string[]): Step {
  const chosen: Record<string, unknown> = {};
  const current: Record<string, unknown> = team.settings;
  const items = sources.flatMap(({ settings = [], file }) =>
    settings.flatMap(({ line, choice, isRisky }) =>
      Object.entries(choice).map(([key, given]): ImportItem => {
        const before = current[key];
        const value = Array.isArray(before) ? [...new Set([...before, ...[given].flat()])] : given;
        const isSame = isDeepStrictEqual(value, before);
        const change = isSame ? 'same' : isRisky && !accept.includes(key) ? 'unaccepted' : 'changed';
        if (change === 'changed') chosen[key] = value;
        const detail = [given].flat().join('\n');
        return { kind: 'setting', key, file, line, title: key, detail, change, isRisky };
      }),
    ),
  );
  return { items, apply: async () => Object.keys(chosen).length > 0 && team.choose(chosen as ChosenSettings) };
}
