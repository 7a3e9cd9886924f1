import { useDeferredValue } from 'react';

/** False at first. What waits for it is rendered next, in slices that leave the window free. */
export const useIsAfterFirstRender = (): boolean => useDeferredValue(true, false);
