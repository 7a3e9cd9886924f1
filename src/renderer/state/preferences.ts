import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Theme } from '../../core/host/desktop-commands';

export const FONT_SIZES = { least: 10, usual: 12, most: 24 };

/** How this person likes the window. None of it is the team's or the CLI's business. */
export interface Preferences {
  theme: Theme;
  notifies: boolean;
  playsSound: boolean;
  checksForUpdates: boolean;
  /** What becomes of running agents. */
  onQuit: 'ask' | 'leave' | 'stop';
  fontSize: number;
  isDockOpen: boolean;
  dockHeight: number;
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      theme: 'system',
      notifies: true,
      playsSound: false,
      checksForUpdates: true,
      onQuit: 'ask',
      fontSize: FONT_SIZES.usual,
      isDockOpen: false,
      dockHeight: 280,
    }),
    { name: 'preferences' },
  ),
);

export const prefer = (change: Partial<Preferences>): void => void usePreferences.setState(change);
