import type { Suggestions } from '../../core/merging/suggest-gates';
import { DEFAULT_SETTINGS } from '../../core/teams/settings';
import type { Template } from '../../core/templates/template';
import type { Settings } from './setting-forms';

const DEFAULT_BUDGET_DOLLARS = 20;

export type LaunchSettings = Pick<
  Settings,
  | 'budget'
  | 'permissions'
  | 'allowed'
  | 'setup'
  | 'gates'
  | 'review'
  | 'require_plan'
  | 'kickoff'
  | 'second_opinion'
  | 'gpus'
>;

/** What New team shows until the person changes it. Exactly what is shown is launched, so no command runs unseen. */
export function proposeSettings(template: Template | undefined, suggested: Suggestions | undefined): LaunchSettings {
  return {
    budget: template?.budget || DEFAULT_BUDGET_DOLLARS,
    // Only the person chooses `full`.
    permissions: template?.permissions === 'ask' ? 'ask' : 'safe',
    allowed: template?.allowed ?? [],
    setup: template?.setup ?? suggested?.setup ?? [],
    gates: template?.gates ?? suggested?.gates ?? [],
    review: template?.review ?? DEFAULT_SETTINGS.review,
    kickoff: template?.kickoff ?? DEFAULT_SETTINGS.kickoff,
    second_opinion: template?.second_opinion ?? DEFAULT_SETTINGS.second_opinion,
    gpus: template?.gpus ?? DEFAULT_SETTINGS.gpus,
    require_plan: template?.require_plan ?? DEFAULT_SETTINGS.require_plan,
  };
}
