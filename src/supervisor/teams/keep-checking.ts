import { Alarm } from '../async/alarm';
import type { Team } from './team';
import type { Teams } from './teams';

/** A burst of changes is looked at once, and a large team, whose check takes longer, less often. */
const delayMsFor = ({ live }: Team): number => 50 + live.view.tasks.size / 50;

/**
 * Runs a check, under the team's lock of that name, soon after each change of a team that it applies to, and again at
 * the time that it gives. The function that comes back asks for a check for some other reason.
 */
export function keepChecking(
  teams: Teams,
  lock: string,
  applies: (team: Team) => boolean,
  check: (team: Team) => Promise<number | undefined>,
): (team: Team) => void {
  const triggers = new WeakMap<Team, () => void>();
  teams.opened.on((team) => {
    let isDue = false;
    const alarm = new Alarm(() =>
      team.inBackground(() =>
        team.locks.run(lock, async () => {
          isDue = false;
          const next = team.isReadable && !team.isClosed ? await check(team) : undefined;
          if (!isDue) alarm.set(next ?? Number.POSITIVE_INFINITY);
        }),
      ),
    );
    const checkSoon = (): void => {
      if (isDue || !applies(team)) return;
      isDue = true;
      alarm.set(Date.now() + delayMsFor(team));
    };
    triggers.set(team, checkSoon);
    team.changed.on(checkSoon);
    checkSoon();
  });
  return (team) => triggers.get(team)?.();
}
