import { Failure } from '../../core/failure';
import type { Dispatch } from '../../core/protocol/server';

/** The app's own dialogs would open on a screen that a person somewhere else may not see. */
export function refuseDesktop(dispatch: Dispatch): Dispatch {
  return async (request, stream) => {
    if (request.name.startsWith('desktop.')) throw new Failure('forbidden', 'That works in the desktop app only.');
    return dispatch(request, stream);
  };
}
