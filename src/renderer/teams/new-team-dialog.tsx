import { type ReactNode, useState } from 'react';
import type { Runner } from '../../core/templates/commands';
import { call } from '../connection';
import { openTeam } from '../state/navigation';
import { FormDialog } from '../ui/dialog';
import { Fold } from '../ui/fold';
import { Field, TextArea, TextInput } from '../ui/inputs';
import { useQuery } from '../ui/use-query';
import { useSettled } from '../ui/use-settled';
import { CommandField, splitCommand } from './command-field';
import { type LaunchSettings, proposeSettings } from './launch-settings';
import { PlacementFields, type Placements } from './placement-fields';
import { RepositoryField } from './repository-field';
import { RoleFields } from './role-fields';
import { SettingField } from './setting-field';
import { type Drafts, draftOf, readDrafts } from './setting-forms';
import { TemplateField } from './template-field';

const USUAL_TEMPLATE = 'software-dev';
const LAST_REPOSITORY = 'last-repository';

/** A choice that is undefined has not been made, and follows what is installed or what the template says. */
export function NewTeamDialog({
  template: firstTemplate,
  repo: firstRepo,
}: {
  template?: string;
  repo?: string;
}): ReactNode {
  const [chosenTemplate, setTemplate] = useState(firstTemplate);
  const [chosenCommand, setCommand] = useState<string>();
  const [chosenProfile, setProfile] = useState<string>();
  const [roles, setRoles] = useState<Record<string, Runner>>({});
  const [placements, setPlacements] = useState<Placements>({});
  const [changed, setChanged] = useState<Drafts>({});
  const [repo, setRepo] = useState(() => firstRepo ?? localStorage.getItem(LAST_REPOSITORY) ?? '');
  const [goal, setGoal] = useState('');
  const [team, setTeam] = useState('');

  const listings = useQuery('template.list', {});
  const name =
    chosenTemplate ?? (listings.value?.find((listing) => listing.name === USUAL_TEMPLATE) ?? listings.value?.[0])?.name;
  const { value: template, error: templateError } = useQuery('template.get', name ? { name } : undefined);
  const cast = template ? [template.leader, ...template.agents] : [];
  const clis = useQuery('agent.clis', {}).value?.filter(({ path }) => path);
  const profiles = Object.keys(useQuery('profile.list', {}).value ?? {});
  const usualProfile = useQuery('config.show', {}).value?.settings.default_profile.value;
  const profile =
    chosenProfile ?? (chosenCommand === undefined ? profiles.find((one) => one === usualProfile) : undefined);
  const command = profile ? '' : (chosenCommand ?? clis?.[0]?.command ?? '');
  const path = useSettled(repo.trim());
  const suggested = useQuery('gates.suggest', path ? { path } : undefined).value;
  const proposed = proposeSettings(template, suggested);

  const setting = (key: keyof LaunchSettings): ReactNode => (
    <SettingField
      name={key}
      draft={changed[key] ?? draftOf(key, proposed[key])}
      agents={cast.map((agent) => agent.name)}
      onChange={(draft) => setChanged({ ...changed, [key]: draft })}
    />
  );

  function chooseTemplate(chosen: string): void {
    const { review: _namesAnAgent, ...kept } = changed;
    setTemplate(chosen);
    setRoles({});
    setPlacements({});
    setChanged(kept);
  }

  function chooseCommand(line: string): void {
    setProfile(undefined);
    setCommand(line);
  }

  async function launch(): Promise<void> {
    const { budget, ...settings } = { ...proposed, ...readDrafts(changed) };
    const launched = await call('template.launch', {
      template: name ?? '',
      goal,
      team: team.trim() || undefined,
      command: splitCommand(command),
      profile,
      roles,
      placements,
      repo: repo.trim(),
      workspace: true,
      budget,
      waitsForSetUp: false,
      settings: { approvals: 'human', ...settings },
    });
    localStorage.setItem(LAST_REPOSITORY, repo);
    openTeam(launched.team);
  }

  return (
    <FormDialog
      title="New team"
      className="w-230"
      submitLabel="Launch"
      canSubmit={template !== undefined && repo.trim() !== '' && goal.trim() !== ''}
      onSubmit={launch}
    >
      <div className="grid grid-cols-[minmax(0,5fr)_minmax(0,3fr)] gap-5">
        <div className="flex flex-col gap-4">
          <Field label="Goal">
            {(id) => (
              <TextArea
                id={id}
                data-autofocus
                placeholder="What should the team get done?"
                value={goal}
                onChange={(event) => setGoal(event.target.value)}
                className="max-h-48 min-h-18"
              />
            )}
          </Field>
          <TemplateField
            listings={listings.value ?? []}
            name={name}
            template={template}
            error={listings.error ?? templateError}
            onChange={chooseTemplate}
          />
          <RepositoryField path={repo} onChange={setRepo} />
          <div className="grid grid-cols-[3fr_2fr] gap-4">
            <CommandField
              {...{ command, profile, profiles }}
              installed={clis}
              onChange={chooseCommand}
              onChooseProfile={setProfile}
            />
            <Field label="Team name">
              {(id) => (
                <TextInput
                  id={id}
                  placeholder="Chosen for you"
                  value={team}
                  onChange={(event) => setTeam(event.target.value)}
                />
              )}
            </Field>
          </div>
          {setting('kickoff')}
          <Fold title="A CLI or profile for each role" isOpen={cast.some((agent) => agent.command)}>
            <RoleFields roles={cast} clis={clis ?? []} profiles={profiles} chosen={roles} onChange={setRoles} />
          </Fold>
          <Fold title="Where each role runs" isOpen={cast.some((agent) => agent.placement)}>
            <PlacementFields key={name} roles={cast} chosen={placements} onChange={setPlacements} />
          </Fold>
        </div>
        <div className="flex flex-col gap-4 border-l pl-5">
          {setting('budget')}
          {setting('permissions')}
          {proposed.allowed.length > 0 && setting('allowed')}
          {setting('setup')}
          {setting('gates')}
          {setting('review')}
          {proposed.second_opinion && setting('second_opinion')}
          {cast.some(({ gpu }) => gpu) && setting('gpus')}
          {setting('require_plan')}
        </div>
      </div>
    </FormDialog>
  );
}
