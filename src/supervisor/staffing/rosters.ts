import { Failure } from '../../core/failure';
import { type Roster, rosterSchema } from '../../core/staffing/roster';
import type { Features } from '../features';
import { oneFile, type RecordFolder } from '../store/record-folder';
import type { Team } from '../teams/team';

const ROSTER = 'roster';

/** The roles that each team can start agents from. Only a team that has agents on demand, or stages, has a roster. */
export class Rosters {
  readonly #folder: (team: Team) => RecordFolder<Roster>;

  constructor(private readonly needs: Pick<Features, 'teams' | 'agents' | 'workspaces'>) {
    this.#folder = needs.teams.attach((team) =>
      team.openFolder<Roster>({
        path: team.sidePath(),
        naming: oneFile(ROSTER),
        schema: rosterSchema.loose(),
        onChange: (_key, roster) => team.live.publish('roster', team.name, roster),
      }),
    );
  }

  lookUp(team: Team): Roster | undefined {
    return this.#folder(team).records.get(ROSTER);
  }

  async keep(team: Team, roster: Roster): Promise<void> {
    await this.#folder(team).put(ROSTER, roster);
  }

  async changeRoles(team: Team, change: (roster: Roster) => Roster['roles']): Promise<void> {
    await this.#folder(team).update(ROSTER, (roster = this.#first(team)) => ({ ...roster, roles: change(roster) }));
  }

  /** For a team that was launched without one: newcomers work as and where its first agent does. */
  #first(team: Team): Roster {
    const { agents, workspaces } = this.needs;
    const run = agents.lookUpRun(team, team.leader.name) ?? agents.all(team)[0];
    if (!run) throw new Failure('conflict', `Start an agent in ${team.name} first: a hired one runs the same command.`);
    const { command, profile, backend, user, cwd, branch } = run;
    const repository = branch ? workspaces.repositoryOf(team) : undefined;
    return { roles: [], usual: { command, profile }, backend, user, folder: repository?.root ?? cwd, repository };
  }
}
