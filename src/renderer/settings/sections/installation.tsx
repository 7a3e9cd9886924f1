import type { ReactNode } from 'react';
import type { CommandLink } from '../../../core/installation/commands';
import { isDesktop } from '../../connection';
import { openRelease } from '../../shell/updates';
import { prefer, usePreferences } from '../../state/preferences';
import { showFailure } from '../../state/toasts';
import { Button } from '../../ui/button';
import { ErrorText } from '../../ui/error-text';
import { Switch } from '../../ui/switch';
import { Group, Page, Row, Status } from '../layout';
import { change, useStored } from '../state';

export function Installation(): ReactNode {
  const { value: link, error } = useStored('app.command');
  return (
    <Page title="Installation" error={error}>
      <Group title="In your own terminal">{link && <CommandRow {...link} />}</Group>
      <Updates />
    </Page>
  );
}

function CommandRow({ path, isLinked, isInTheWay, isFolderOnPath, found }: CommandLink): ReactNode {
  const other = found && !found.isOurs ? found.path : undefined;
  const add = (): Promise<unknown> =>
    change('app.link', { force: isInTheWay || other !== undefined }).catch(showFailure);
  const remove = (): Promise<unknown> => change('app.unlink', {}).catch(showFailure);

  function advice(): string | false {
    if (found?.isOurs) return false;
    if (isLinked) return `Put its folder ${isFolderOnPath ? 'earlier in' : 'on'} your PATH to use it.`;
    if (isInTheWay) return 'Another clawteam is there. It is set aside, and comes back when you remove this one.';
    return other !== undefined && `Another clawteam is at ${other}. The one that comes first in your PATH runs.`;
  }

  return (
    <Row
      title="The clawteam command"
      detail={<span className="font-mono text-xs">{found?.isOurs ? found.path : path}</span>}
      below={advice() && <p className="text-sm text-muted wrap-anywhere">{advice()}</p>}
    >
      {found?.isOurs && <Status isGood>On your PATH</Status>}
      {isLinked && <Button onClick={remove}>Remove</Button>}
      {!isLinked && !found?.isOurs && <Button onClick={add}>{isInTheWay ? 'Replace' : 'Add'}</Button>}
    </Row>
  );
}

function Updates(): ReactNode {
  const { value: check, error } = useStored('app.checkUpdate');
  const checksForUpdates = usePreferences((preferences) => preferences.checksForUpdates);
  const newer = check?.newer;
  const standing = check?.hasSource ? 'This is the latest release.' : 'Built from source. Update it with git.';
  return (
    <Group title="Updates">
      <Row
        title={`Swarmdeck ${check?.version ?? ''}`.trim()}
        detail={newer ? `${newer.version} is out. Agents keep running while you install it.` : check && standing}
        below={<ErrorText>{error}</ErrorText>}
      >
        {newer && <Button onClick={() => openRelease(newer)}>Download</Button>}
      </Row>
      {isDesktop && check?.hasSource !== false && (
        <Switch
          label="Look for updates at start"
          hint="Nothing is downloaded or installed without you."
          isOn={checksForUpdates}
          onChange={(isOn) => prefer({ checksForUpdates: isOn })}
        />
      )}
    </Group>
  );
}
