import { z } from 'zod';

export const PORTS_EACH = 10;

export const workspaceSchema = z.looseObject({
  agent_name: z.string(),
  agent_id: z.string().default(''),
  team_name: z.string(),
  branch_name: z.string(),
  worktree_path: z.string(),
  repo_root: z.string(),
  base_branch: z.string(),
  created_at: z.string().default(''),
  /** The first of its ports. */
  port: z.int().optional(),
  /** Once set-up has passed: whether it exported variables, and the ignored paths that it made and could make again. */
  set_up: z.object({ exports: z.boolean(), made: z.array(z.string()) }).optional(),
});

export const workspaceRegistrySchema = z.looseObject({
  team_name: z.string(),
  repo_root: z.string(),
  /** That of the first worktree, kept for when that is gone. */
  base_branch: z.string().optional(),
  workspaces: z.array(workspaceSchema).default(() => []),
});

/** One agent's git worktree. */
export type Workspace = z.output<typeof workspaceSchema>;
export type WorkspaceRegistry = z.output<typeof workspaceRegistrySchema>;

export interface Repository {
  root: string;
  /** The branch that is checked out, or the commit if none is. */
  branch: string;
}

export const agentBranch = (team: string, agent: string): string => `clawteam/${team}/${agent}`;

/** Where completed work gathers. */
export const repositoryOf = ({ repo_root, base_branch }: Workspace): Repository => ({
  root: repo_root,
  branch: base_branch,
});

export const teamBranch = (team: string): string => `swarmdeck/${team}`;

export const describePorts = ({ port }: Workspace): string => (port ? `${port}-${port + PORTS_EACH - 1}` : '');
