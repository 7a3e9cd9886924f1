import { CircleStop, RotateCw, Search, SquareChevronRight, Trash2 } from 'lucide-react';
import { type DragEvent, type ReactNode, useEffect, useRef } from 'react';
import { type Agent, describeExit } from '../../core/agents/agent';
import { shownState } from '../agents/agent-state';
import { AgentStatus } from '../agents/agent-status';
import { AgentName } from '../agents/avatar';
import { Clashes } from '../agents/clashes';
import { useAgentControl } from '../agents/use-agent-control';
import { call } from '../connection';
import { currentTeam, select, useSelectedAgent } from '../state/navigation';
import { useTeamView } from '../state/team-view';
import { showFailure } from '../state/toasts';
import { Button, IconButton } from '../ui/button';
import { classes } from '../ui/classes';
import { describeKeys } from '../ui/shortcut';
import { Screen } from './screen';
import { focusTerminal, openShell, toggleLinked, useTerminals } from './state';
import { LEAVE_KEYS } from './use-terminal-commands';

/** A type of our own, so that a tile dropped on a terminal or a field types nothing. */
const DRAGGED_TILE = 'application/x-swarmdeck-tile';

interface TileProps {
  /** An agent's or a shell's. */
  name: string;
  className: string;
  /** It is only for looking at, and a click makes it the active one. */
  isPreview?: boolean;
  onDropTile?(name: string): void;
  /** Buttons for the end of its header. */
  children: ReactNode;
}

export function Tile({ name, className, isPreview, onDropTile, children }: TileProps): ReactNode {
  const agent = useTeamView(({ agents }) => agents.get(name));
  const owner = useTeamView(({ shells }) => shells.get(name)?.agent ?? name);
  const isAsking = useTeamView((view) => shownState(view, name) === 'needs-you');
  const isSelected = useSelectedAgent() === name;
  const isActive = useTerminals(({ active }) => active === name);
  const isLinked = useTerminals(({ linked }) => linked?.includes(name));
  const tile = useRef<HTMLElement>(null);

  useEffect(() => {
    if (isActive) tile.current?.scrollIntoView({ block: 'nearest' });
  }, [isActive]);

  const ifTile = (act: (dropped: string) => void) => (event: DragEvent) => {
    if (!event.dataTransfer.types.includes(DRAGGED_TILE)) return;
    event.preventDefault();
    act(event.dataTransfer.getData(DRAGGED_TILE));
  };

  return (
    <section
      ref={tile}
      aria-label={`${name} terminal`}
      onDragOver={ifTile(() => {})}
      onDrop={ifTile((dropped) => onDropTile?.(dropped))}
      className={classes(
        'group/tile @container flex min-w-0 scroll-m-2 flex-col overflow-hidden rounded-lg border bg-raised [content-visibility:auto] has-[textarea:focus]:border-accent has-[textarea:focus]:ring has-[textarea:focus]:ring-accent',
        isAsking ? 'border-attention' : (isSelected || isLinked) && 'border-accent/60',
        className,
      )}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: commands move a tile from the keyboard */}
      <header
        draggable={onDropTile !== undefined}
        onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED_TILE, name)}
        className="flex h-8 shrink-0 items-center border-b pr-1 pl-2.5"
      >
        <div className="flex min-w-0 flex-1 items-center gap-2.5 overflow-hidden pr-2">
          {isLinked !== undefined && (
            <input
              type="checkbox"
              aria-label={`Type to ${name}`}
              checked={isLinked}
              onChange={() => toggleLinked(name)}
              className="size-3.5 shrink-0 accent-accent-solid"
            />
          )}
          <button
            type="button"
            title={agent ? `${name} · ${agent.cli}` : name}
            onClick={() => select('agent', owner)}
            className="max-w-3/5 shrink-0 rounded font-medium"
          >
            <AgentName name={owner} />
          </button>
          <Clashes agent={name} isMark />
          {agent ? (
            <AgentStatus name={name} />
          ) : (
            <span className="flex-1 text-sm text-faint">Shell {name.split(':')[1]}</span>
          )}
          <span className="hidden shrink-0 text-sm text-faint group-has-[textarea:focus]/tile:inline">
            {describeKeys(LEAVE_KEYS)} to leave
          </span>
        </div>
        {!isPreview && (
          <>
            <IconButton icon={Search} label="Find" onClick={() => useTerminals.setState({ searched: name })} />
            {agent ? <AgentButtons agent={agent} /> : <CloseShell name={name} />}
            {children}
          </>
        )}
      </header>
      <div className="relative flex min-h-0 flex-1 flex-col">
        <Screen key={agent?.terminalId} name={name} isPreview={isPreview} />
        {isPreview && (
          <button
            type="button"
            aria-label={`Show ${name}`}
            onClick={() => focusTerminal(name)}
            className="absolute inset-0 z-10 -outline-offset-2 hover:bg-on-solid/4"
          />
        )}
      </div>
      {agent?.state === 'exited' && !isPreview && <Ending agent={agent} />}
    </section>
  );
}

function AgentButtons({ agent: { name, state } }: { agent: Agent }): ReactNode {
  const stop = useAgentControl('stop', name);
  const restart = useAgentControl('restart', name);
  return (
    <>
      <IconButton icon={SquareChevronRight} label="Open a shell here" onClick={() => openShell(name)} />
      <IconButton icon={RotateCw} label="Restart" isBusy={restart.isBusy} onClick={restart.run} />
      <IconButton
        icon={CircleStop}
        label="Stop"
        disabled={state === 'exited'}
        isBusy={stop.isBusy}
        onClick={stop.run}
      />
    </>
  );
}

function CloseShell({ name }: { name: string }): ReactNode {
  const close = (): void => void call('shell.close', { team: currentTeam(), name }).catch(showFailure);
  return <IconButton icon={Trash2} label="End this shell" onClick={close} />;
}

function Ending({ agent }: { agent: Agent }): ReactNode {
  const { name, isSettingUp, wasStopped } = agent;
  const restart = useAgentControl('restart', name);
  if (isSettingUp && !wasStopped) {
    return (
      <div className="flex shrink-0 items-center justify-between gap-2 border-t py-1.5 pr-1.5 pl-2.5">
        <p role="status" className="truncate text-sm text-danger">
          Set-up failed. Fix the cause, or the commands in Team settings.
        </p>
        <Button icon={RotateCw} isBusy={restart.isBusy} onClick={restart.run}>
          Retry
        </Button>
      </div>
    );
  }
  return (
    <p role="status" className="shrink-0 truncate border-t px-2.5 py-1.5 text-sm text-muted">
      {wasStopped ? `${name} was stopped.` : `${name} ${describeExit(agent)}.`} This is its last screen.
    </p>
  );
}
