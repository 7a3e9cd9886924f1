import { Unicode11Addon } from '@xterm/addon-unicode11';
import { WebLinksAddon } from '@xterm/addon-web-links';
import { type IFunctionIdentifier, Terminal } from '@xterm/xterm';
import { isWebLink } from '../../core/desktop';
import '@xterm/xterm/css/xterm.css';
import './terminal.css';

const READABLE_CONTRAST = 4.5;

export const token = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(name);

// xterm measures its cells once, as it opens.
await document.fonts.load(`1em ${token('--font-mono')}`);

/** Device attributes, cursor position, modes and version. */
const CSI_QUERIES: IFunctionIdentifier[] = [
  { final: 'c' },
  { prefix: '>', final: 'c' },
  { final: 'n' },
  { prefix: '?', final: 'n' },
  { intermediates: '$', final: 'p' },
  { prefix: '?', intermediates: '$', final: 'p' },
  { prefix: '>', final: 'q' },
];
const COLOUR_COMMANDS = [4, 10, 11, 12];

/** The pty-host's mirror answers a program's queries. A second answer would arrive as typed junk. */
function swallowQueries({ parser }: Terminal): void {
  for (const query of CSI_QUERIES) parser.registerCsiHandler(query, () => true);
  for (const command of COLOUR_COMMANDS) parser.registerOscHandler(command, (data) => data.includes('?'));
  parser.registerDcsHandler({ intermediates: '$', final: 'q' }, () => true);
}

/** Ctrl+C belongs to the program, so Ctrl+Shift+C copies, as in other terminals. */
function copyOnShortcut(terminal: Terminal): void {
  terminal.attachCustomKeyEventHandler((event) => {
    const { type, ctrlKey, shiftKey, code } = event;
    const isCopy = type === 'keydown' && ctrlKey && shiftKey && code === 'KeyC' && terminal.hasSelection();
    if (!isCopy) return true;
    event.preventDefault();
    void navigator.clipboard.writeText(terminal.getSelection());
    return false;
  });
}

function openLink(_click: MouseEvent, url: string): void {
  if (isWebLink(url)) window.open(url, '_blank', 'noreferrer');
}

export function createTerminal(fontSize: number): Terminal {
  const terminal = new Terminal({
    allowProposedApi: true,
    fontFamily: token('--font-mono'),
    fontSize,
    minimumContrastRatio: READABLE_CONTRAST,
    theme: { background: token('--color-terminal'), foreground: token('--color-terminal-ink') },
    linkHandler: { activate: openLink },
  });
  terminal.loadAddon(new Unicode11Addon());
  terminal.loadAddon(new WebLinksAddon(openLink));
  terminal.unicode.activeVersion = '11';
  swallowQueries(terminal);
  copyOnShortcut(terminal);
  return terminal;
}
