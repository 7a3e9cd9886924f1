import { GENERAL_PURPOSE } from '../../core/templates/template';
import { adapterFor } from '../adapters';
import type { Recipe } from '../agents/run';
import { findProfile } from '../agents/starter';
import { findRole, type RoleScope } from './catalogue';

type Parts = Pick<Recipe, 'task' | 'skills' | 'model'>;

/** An agent's own instructions, skills and model, with those of its role beneath them. */
export async function withRole(
  roleName: string | undefined,
  { task, skills, model, command, profile }: Parts & Pick<Recipe, 'command' | 'profile'>,
  scope: RoleScope,
): Promise<Parts> {
  if (roleName === undefined) return { task, skills, model };
  const role = await findRole(roleName, scope);
  const isOtherCli = role.cli !== undefined && !adapterFor(command).commands.includes(role.cli);
  // A profile's endpoint may know no model but its own.
  const hasProfileModel = profile !== undefined && findProfile(profile, scope.env ?? process.env).model !== '';
  return {
    task: [role.instructions, task].filter(Boolean).join('\n\n'),
    skills: [...new Set([...role.skills, ...skills])],
    model: model ?? (isOtherCli || hasProfileModel ? undefined : role.model),
  };
}

/** An agent that is given no type is known by its role, which is how tasks for that role find it. */
export const typeWithRole = (type: string, role: string | undefined): string =>
  type === GENERAL_PURPOSE ? (role ?? type) : type;
