/** What an agent of one kind is given, whichever team it is in. */
export interface Role {
  name: string;
  description: string;
  instructions: string;
  skills: string[];
  model?: string;
  /** The agent CLI that the model is meant for. Under any other the role has no model. */
  cli?: string;
}

/** From the one that is looked at last to the one that wins. */
export type RoleSource = 'builtin' | 'user' | 'team';

export interface RoleListing extends Pick<Role, 'name' | 'description' | 'model'> {
  source: RoleSource;
  /** Why its file cannot be used. */
  error?: string;
}
