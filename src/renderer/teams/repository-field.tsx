import { GitBranch } from 'lucide-react';
import type { ReactNode } from 'react';
import { ErrorText } from '../ui/error-text';
import { PathField } from '../ui/path-field';
import { useQuery } from '../ui/use-query';
import { useSettled } from '../ui/use-settled';

export function RepositoryField({ path, onChange }: { path: string; onChange(path: string): void }): ReactNode {
  // A path that is half typed is not worth an error.
  const settledPath = useSettled(path.trim());
  const { value: repository, error } = useQuery('repository.inspect', settledPath ? { path: settledPath } : undefined);

  const hint = repository ? (
    <span className="flex items-center gap-1.5">
      <GitBranch className="text-success" />
      <span className="truncate">Each agent gets its own worktree, branched from {repository.branch}.</span>
    </span>
  ) : (
    'Each agent gets its own git worktree. Your checkout is left as it is.'
  );
  return (
    <PathField
      label="Repository"
      hint={error ? <ErrorText>{error}</ErrorText> : hint}
      placeholder="The folder of a git repository"
      value={path}
      onChange={onChange}
    />
  );
}
