import type { Release } from '../../core/installation/commands';
import { call } from '../connection';
import { usePreferences } from '../state/preferences';
import { showToast } from '../state/toasts';

export const openRelease = ({ page }: Release): void => void window.open(page, '_blank', 'noreferrer');

/** Being offline is no news. Settings shows why a check fails. */
export async function offerUpdate(): Promise<void> {
  if (!usePreferences.getState().checksForUpdates) return;
  const newer = (await call('app.checkUpdate', {}).catch(() => undefined))?.newer;
  if (!newer) return;
  const action = { label: 'Download', run: (): void => openRelease(newer) };
  showToast({ message: `Swarmdeck ${newer.version} is out.`, isDone: true, action });
}
