import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { CommandName, Input, Output } from '../../core/commands';
import { messageOf } from '../../core/failure';
import { call } from '../connection';
import type { Query } from '../ui/use-query';

/** Where in Settings the person is. With no section, Settings is closed. */
interface Place {
  section?: string;
  /** What the section has open in place of its list: a name, or the empty one for something new. */
  item?: string;
}

export const usePlace = create<Place>(() => ({}));

export const openSettings = (section = 'General', item?: string): void => usePlace.setState({ section, item });
export const openItem = (item?: string): void => usePlace.setState({ item });
export const closeSettings = (): void => usePlace.setState({}, true);

const useRevision = create(() => ({ revision: 0 }));

export const readAgain = (): void => useRevision.setState(({ revision }) => ({ revision: revision + 1 }));

/** Makes a change, after which all that is shown is read again. */
export function change<Name extends CommandName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  return call(name, input).finally(readAgain);
}

type Listing =
  | 'app.command'
  | 'app.checkUpdate'
  | 'config.show'
  | 'profile.list'
  | 'preset.list'
  | 'key.list'
  | 'agent.clis'
  | 'hook.list'
  | 'notify.list'
  | 'skill.list';

/** The latest answer. It stays while the next is on its way, so that a change does not blank the page. */
export function useStored<Name extends Listing>(name: Name): Query<Output<Name>> {
  const { revision } = useRevision();
  const [answer, setAnswer] = useState<Query<Output<Name>>>({});
  useEffect(() => {
    const isLatest = (): boolean => useRevision.getState().revision === revision;
    call(name, {} as Input<Name>).then(
      (value) => isLatest() && setAnswer({ value }),
      (error) => isLatest() && setAnswer({ error: messageOf(error) }),
    );
  }, [name, revision]);
  return answer;
}
