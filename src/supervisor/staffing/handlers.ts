import { Failure } from '../../core/failure';
import type { RoleListing } from '../../core/staffing/commands';
import { isOnDemand, limitsOf, roleOf } from '../../core/staffing/roster';
import { notFound } from '../../core/suggest';
import type { TemplateAgent } from '../../core/templates/template';
import type { Features } from '../features';
import type { GroupHandlers } from '../handler';
import type { Team } from '../teams/team';
import { hiring } from './hiring';

type Needs = Pick<Features, 'teams' | 'tasks' | 'agents' | 'mail' | 'approvals' | 'rosters' | 'declines'>;

export function staffHandlers(needs: Needs): GroupHandlers<'staff'> {
  const { teams, agents, rosters } = needs;
  const rolesOf = (team: Team): TemplateAgent[] => rosters.lookUp(team)?.roles ?? [];

  function listingOf(team: Team, role: TemplateAgent): RoleListing {
    const running = agents
      .running(team)
      .flatMap(({ name }) => (roleOf(rolesOf(team), name)?.name === role.name ? [name] : []));
    return { name: role.name, type: role.type, isOnDemand: isOnDemand(role), ...limitsOf(role), running };
  }

  return {
    'staff.hire': hiring(needs),

    'staff.list': ({ team: name }) => {
      const team = teams.find(name);
      return rolesOf(team).map((role) => listingOf(team, role));
    },

    'staff.set': async ({ team: name, role: wanted, ...given }) => {
      const team = teams.find(name);
      const role = rolesOf(team).find((other) => other.name === wanted);
      if (!role)
        throw notFound(
          'role',
          wanted,
          rolesOf(team).map((other) => other.name),
        );
      const before = limitsOf(role);
      const {
        min = Math.min(before.min, given.max ?? before.min),
        max = Math.max(before.max, min),
        idle = before.idle,
      } = given;
      if (min > max) throw new Failure('invalid', `The minimum of ${min} is over the maximum of ${max}.`);
      const changed = { ...role, min, max, idle };
      await rosters.changeRoles(team, ({ roles }) => roles.map((other) => (other.name === wanted ? changed : other)));
      return listingOf(team, changed);
    },
  };
}
