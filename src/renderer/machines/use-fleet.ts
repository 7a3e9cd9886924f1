import { useEffect, useState } from 'react';
import { messageOf } from '../../core/failure';
import type { Fleet } from '../../core/machines/machine';
import { call } from '../connection';

/** Live, for as long as the view is shown. */
export function useFleet(): { fleet?: Fleet; error?: string } {
  const [state, setState] = useState<{ fleet?: Fleet; error?: string }>({});
  useEffect(() => {
    const end = new AbortController();
    call('machine.watch', {}, { signal: end.signal, onEvent: (fleet) => setState({ fleet }) }).catch((error) =>
      setState({ error: messageOf(error) }),
    );
    return () => end.abort();
  }, []);
  return state;
}
