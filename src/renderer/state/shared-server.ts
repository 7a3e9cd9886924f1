import { create } from 'zustand';
import type { ServerStanding } from '../../core/host/desktop-commands';
import { call } from '../connection';

/** Empty unless the window shows the teams of a shared server. */
export const useSharedServer = create<ServerStanding>(() => ({}));

export const isOnSharedServer = (): boolean => Object.keys(useSharedServer.getState()).length > 0;

export function followSharedServer(): void {
  call('desktop.followServer', {}, { onEvent: (standing) => useSharedServer.setState(standing, true) }).catch(
    console.warn,
  );
}
