import { type ReactNode, useState } from 'react';
import { call } from '../connection';
import { type ChosenRole, RoleField } from '../roles/role-field';
import { select } from '../state/navigation';
import { useTeamView } from '../state/team-view';
import { CommandField, splitCommand } from '../teams/command-field';
import { FormDialog } from '../ui/dialog';
import { Field, TextArea } from '../ui/inputs';
import { TextField } from '../ui/text-field';
import { useQuery } from '../ui/use-query';

export function AddAgentDialog({ team }: { team: string }): ReactNode {
  const repo = useTeamView(({ workspaces }) => workspaces.get(team)?.repo_root);
  const usualFolder = useTeamView(({ agents }) => agents.values().next().value?.cwd);
  const [name, setName] = useState('');
  const [role, setRole] = useState<ChosenRole>({ type: '' });
  const [task, setTask] = useState('');
  const [folder, setFolder] = useState(usualFolder ?? '');
  const [runner, setRunner] = useState<{ command?: string; profile?: string }>({});
  const clis = useQuery('agent.clis', {}).value?.filter(({ path }) => path);
  const profiles = Object.keys(useQuery('profile.list', {}).value ?? {});
  const command = runner.profile ? '' : (runner.command ?? clis?.[0]?.command ?? '');

  async function start(): Promise<void> {
    const { agentName } = await call('agent.spawn', {
      team,
      name: name.trim(),
      agentType: role.type.trim() || undefined,
      role: role.role,
      task: task.trim() || undefined,
      command: splitCommand(command),
      profile: runner.profile,
      repo: repo ?? folder.trim(),
      workspace: repo ? true : undefined,
    });
    select('agent', agentName);
  }

  return (
    <FormDialog
      title="Add an agent"
      className="w-130"
      submitLabel="Start the agent"
      canSubmit={name.trim() !== '' && (repo ?? folder.trim()) !== ''}
      onSubmit={start}
    >
      <div className="grid grid-cols-2 gap-4">
        <TextField data-autofocus label="Name" value={name} onChange={setName} />
        <RoleField team={team} value={role} onChange={setRole} />
      </div>
      <Field label="Instructions">
        {(id) => (
          <TextArea
            id={id}
            placeholder="What should it do?"
            value={task}
            onChange={(event) => setTask(event.target.value)}
            className="max-h-60 min-h-20"
          />
        )}
      </Field>
      <CommandField
        {...{ command, profiles }}
        profile={runner.profile}
        installed={clis}
        onChange={(typed) => setRunner({ command: typed })}
        onChooseProfile={(profile) => setRunner({ profile })}
      />
      {repo ? (
        <p className="written text-sm text-faint">It gets a worktree of {repo}, and the team's permissions.</p>
      ) : (
        <TextField label="Folder" value={folder} onChange={setFolder} />
      )}
    </FormDialog>
  );
}
