import { type ReactNode, useState } from 'react';
import type { RouteStage } from '../../core/routing/stage';
import { call } from '../connection';
import { StageFields } from '../routing/stage-fields';
import { currentTeam } from '../state/navigation';
import { infoOf, useTeamView } from '../state/team-view';
import { FormDialog } from '../ui/dialog';
import { Fold } from '../ui/fold';
import { SettingField } from './setting-field';
import { type Drafts, draftOf, readDrafts, type SettingKey } from './setting-forms';

const LIMITS: SettingKey[] = [
  'max_agents',
  'max_restarts',
  'max_rounds',
  'startup_minutes',
  'stall_minutes',
  'task_minutes',
  'gate_minutes',
];

/** Saves only what the person changed, so that a change made elsewhere meanwhile stays. */
export function TeamSettingsDialog(): ReactNode {
  const info = useTeamView(infoOf);
  const [team] = useState(currentTeam);
  const [drafts, setDrafts] = useState<Drafts>({});
  const [stages, setStages] = useState<RouteStage[]>();
  if (!info) return null;
  const settings = { ...info.settings, budget: info.budgetCents / 100 };
  const shownStages = stages ?? settings.stages;

  const field = (name: SettingKey): ReactNode => (
    <SettingField
      key={name}
      name={name}
      draft={drafts[name] ?? draftOf(name, settings[name])}
      agents={info.members.map((member) => member.name)}
      onChange={(draft) => setDrafts({ ...drafts, [name]: draft })}
    />
  );

  async function save(): Promise<void> {
    for (const [key, value] of Object.entries({ ...(stages && { stages }), ...readDrafts(drafts) }))
      await call('team.set', { team, key, value: JSON.stringify(value) });
  }

  return (
    <FormDialog title="Team settings" className="w-180" submitLabel="Save" onSubmit={save}>
      <div className="grid grid-cols-3 gap-4">{[field('budget'), field('input_price'), field('output_price')]}</div>
      <div className="grid grid-cols-2 gap-x-6 gap-y-4 border-y py-4">
        <div className="flex flex-col gap-4">
          {field('permissions')}
          <p className="-mt-3 text-sm text-faint">A change holds for agents that start after it.</p>
          {[field('allowed'), field('guarded'), field('approvals')]}
        </div>
        <div className="flex flex-col gap-4">
          {[field('setup'), field('gates'), field('review'), field('require_plan')]}
        </div>
      </div>
      <Fold title="Process" isOpen={settings.stages.length > 0}>
        <div className="grid grid-cols-2 gap-x-6">
          {[field('second_opinion'), shownStages.length === 0 && field('task_keys')]}
        </div>
        <StageFields stages={shownStages} onChange={setStages} />
      </Fold>
      <Fold title="Experiments">
        <div className="grid grid-cols-3 gap-4">{[field('metric'), field('metric_goal'), field('gpus')]}</div>
      </Fold>
      <Fold title="Limits">
        <div className="grid grid-cols-4 gap-4">{LIMITS.map(field)}</div>
        <p className="-mt-2 text-sm text-faint">For rounds and minutes, 0 is no limit.</p>
        {field('auto_resume')}
      </Fold>
    </FormDialog>
  );
}
