import { ChevronsUp } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { plural } from '../../core/text';
import { openTab, useTeamName } from '../state/navigation';
import { FindBar } from './find-bar';
import { focusTerminal, useTerminals } from './state';
import { TerminalView } from './terminal-view';

/** One run of an agent or shell. It is attached only while it can be seen, so a hidden terminal costs nothing. */
export function Screen({ name, isPreview = false }: { name: string; isPreview?: boolean }): ReactNode {
  const team = useTeamName();
  const container = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<TerminalView>();
  const [rowsAbove, setRowsAbove] = useState(0);
  const wantsFocus = useTerminals((state) => state.wantsFocus === name);
  const isSearched = useTerminals(({ searched }) => searched === name);

  useEffect(() => {
    const element = container.current as HTMLDivElement;
    let shown: TerminalView | undefined;
    const visibility = new IntersectionObserver((changes) => {
      if (changes.at(-1)?.isIntersecting) {
        shown ??= new TerminalView(element, { team, name }, { isPreview, onCrop: setRowsAbove });
      } else {
        shown?.dispose();
        shown = undefined;
      }
      setView(shown);
    });
    visibility.observe(element);
    return () => {
      visibility.disconnect();
      shown?.dispose();
    };
  }, [team, name, isPreview]);

  useEffect(() => {
    if (!wantsFocus || isPreview) return;
    if (!view) return void container.current?.scrollIntoView({ block: 'nearest' });
    view.terminal.focus();
    useTerminals.setState({ wantsFocus: undefined });
  }, [wantsFocus, isPreview, view]);

  function showWhole(): void {
    openTab('terminals');
    useTerminals.setState({ isMaximised: true });
    focusTerminal(name);
  }

  return (
    <div className="relative isolate min-h-0 flex-1 bg-terminal py-1 pl-2">
      <div ref={container} inert={isPreview} className="size-full overflow-clip contain-strict" />
      {view && isSearched && !isPreview && <FindBar terminal={view.terminal} scrollback={view.scrollback} />}
      {rowsAbove > 0 && !isSearched && !isPreview && (
        <button
          type="button"
          title="This tile is smaller than its terminal. Click to maximise it."
          onClick={showWhole}
          className="absolute top-1 right-3 z-10 hidden items-center gap-1 rounded border bg-raised px-1.5 text-xs text-muted group-focus-within/tile:flex group-hover/tile:flex"
        >
          <ChevronsUp className="size-3" />
          {plural(rowsAbove, 'row')} above
        </button>
      )}
    </div>
  );
}
