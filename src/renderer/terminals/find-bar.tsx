import { type ISearchResultChangeEvent, SearchAddon } from '@xterm/addon-search';
import type { Terminal } from '@xterm/xterm';
import { ChevronDown, ChevronUp, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { IconButton } from '../ui/button';
import { token } from './create-terminal';
import type { Scrollback } from './scrollback';
import { useTerminals } from './state';

/** Searches the screen and the scrollback, from the newest line back. */
export function FindBar({ terminal, scrollback }: { terminal: Terminal; scrollback: Scrollback }): ReactNode {
  const search = useRef<SearchAddon>(undefined);
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [results, setResults] = useState<ISearchResultChangeEvent>();

  const findAgain = useEffectEvent(() => {
    search.current?.clearDecorations();
    if (text) find('findPrevious');
  });

  useEffect(() => {
    const addon = new SearchAddon();
    terminal.loadAddon(addon);
    addon.onDidChangeResults(setResults);
    search.current = addon;
    field.current?.focus();
    // The person may type before the older lines have come.
    void scrollback.fetchAll().then(() => field.current && findAgain());
    return () => {
      addon.dispose();
      useTerminals.setState(({ searched }) => ({ searched: field.current ? searched : undefined }));
    };
  }, [terminal, scrollback]);

  function find(direction: 'findPrevious' | 'findNext', wanted = text): void {
    const [match, active] = [token('--color-terminal-match'), token('--color-accent-solid')];
    search.current?.[direction](wanted, {
      decorations: {
        matchBackground: match,
        matchOverviewRuler: match,
        activeMatchBackground: active,
        activeMatchColorOverviewRuler: active,
      },
    });
  }

  function close(): void {
    useTerminals.setState({ searched: undefined });
    terminal.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || (event.key !== 'Escape' && event.key !== 'Enter')) return;
    event.preventDefault();
    if (event.key === 'Escape') close();
    else find(event.shiftKey ? 'findNext' : 'findPrevious');
  }

  return (
    <search className="absolute top-1 right-3 z-10 flex h-8 items-center rounded-md border border-line-strong bg-raised pr-1 pl-2.5 shadow-float focus-within:border-accent">
      <input
        ref={field}
        aria-label="Find in the terminal"
        placeholder="Find"
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          find('findPrevious', target.value);
        }}
        onKeyDown={onKeyDown}
        className="w-36 outline-none"
      />
      <span aria-live="polite" className="min-w-16 px-2 text-right text-sm text-faint tabular-nums">
        {text && (results?.resultCount ? `${results.resultIndex + 1 || '?'} of ${results.resultCount}` : 'No match')}
      </span>
      <IconButton icon={ChevronUp} label="Earlier match" onClick={() => find('findPrevious')} />
      <IconButton icon={ChevronDown} label="Later match" onClick={() => find('findNext')} />
      <IconButton icon={X} label="Close search" onClick={close} />
    </search>
  );
}
