import { Terminal } from '@xterm/headless';
import { expect } from 'vitest';
import { type TestHost, test } from '../../e2e/support/pty-host';
import type { TerminalEvent } from '../core/terminals/terminal';

function view(host: TestHost, id: string, gate?: Promise<void>, scrollback?: number) {
  const xterm = new Terminal({ allowProposedApi: true });
  const events: TerminalEvent[] = [];
  let applied: Promise<void> = gate ?? Promise.resolve();
  const apply = async (event: TerminalEvent) => {
    if (event instanceof Uint8Array) return new Promise<void>((resolve) => xterm.write(event, resolve));
    if (event.type === 'reset') xterm.reset();
    xterm.resize(event.cols, event.rows);
  };
  const onEvent = (event: TerminalEvent) => {
    events.push(event);
    applied = applied.then(() => apply(event));
    return applied;
  };
  const done = host.client.call('attach', { id, scrollback }, { onEvent });
  done.catch(() => {});
  const lines = () =>
    Array.from({ length: xterm.buffer.active.length }, (_, y) =>
      xterm.buffer.active.getLine(y)?.translateToString(true),
    )
      .join('\n')
      .trimEnd()
      .split('\n');
  const controls = () => events.filter((event) => !(event instanceof Uint8Array));
  return { xterm, events, done, lines, controls };
}

test('a viewer gets a snapshot, then resizes and output in order, to the end', async ({ host }) => {
  const terminal = await host.sh('echo before; read line; stty size');
  await terminal.shows('before');
  const viewer = view(host, terminal.id);
  await host.client.call('resize', { id: terminal.id, cols: 50, rows: 10 });
  await terminal.type('go\r');
  await viewer.done;
  expect(viewer.lines()).toEqual(['before', 'go', '10 50']);
  expect(viewer.controls()).toEqual([
    { type: 'reset', cols: 120, rows: 32 },
    { type: 'resize', cols: 50, rows: 10 },
  ]);
});

test('a stalled viewer holds nobody up, and catches up by a snapshot that has the modes', async ({ host }) => {
  const terminal = await host.sh(String.raw`read line; printf '\033[?2004h'; seq 400000; read line`);
  let release = () => {};
  const stalled = view(host, terminal.id, new Promise((resolve) => (release = resolve)));
  await terminal.type('\r');
  await terminal.shows('400000');
  expect(stalled.events).toHaveLength(2);

  release();
  await expect.poll(() => stalled.lines().at(-1)).toBe('400000');
  expect(stalled.controls()).toMatchObject([{ type: 'reset' }, { type: 'reset' }]);
  expect(stalled.xterm.modes.bracketedPasteMode).toBe(true);
});

test('a viewer that holds few lines is sent no more than those', async ({ host }) => {
  const terminal = await host.sh('seq 500; read line');
  await terminal.shows('500');
  const viewer = view(host, terminal.id, undefined, 100);
  await expect.poll(() => viewer.lines().at(-1)).toBe('500');
  // The screen has 32 rows, and the cursor is on the last.
  expect(viewer.lines()).toHaveLength(100 + 31);
});

test('many small writes arrive as few events', async ({ host }) => {
  const terminal = await host.sh('read line; i=0; while [ $i -lt 900 ]; do i=$((i+1)); echo $i; done');
  const viewer = view(host, terminal.id);
  await terminal.type('\r');
  await viewer.done;
  expect(viewer.lines()).toEqual(['', ...Array.from({ length: 900 }, (_, index) => String(index + 1))]);
  expect(viewer.events.length).toBeLessThan(300);
});

test('cancelling ends the stream and leaves the program running', async ({ host }) => {
  const terminal = await host.recorder();
  const controller = new AbortController();
  await host.client.call(
    'attach',
    { id: terminal.id },
    { signal: controller.signal, onEvent: () => controller.abort() },
  );
  await terminal.type('x');
  await expect.poll(terminal.received).toBe('x');
});
