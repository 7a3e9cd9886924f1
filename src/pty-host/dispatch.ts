import { dispatchByName } from '../core/protocol/dispatch-by-name';
import { aborted, type Dispatch } from '../core/protocol/server';
import { ptyHostCommands } from '../core/terminals/host-commands';
import type { TerminalStatus } from '../core/terminals/terminal';
import type { Reviver } from './reviver';
import type { Terminals } from './terminals';

export function dispatchTo(terminals: Terminals, reviver: Reviver, shutDown: () => void): Dispatch {
  return dispatchByName('pty-host', ptyHostCommands, {
    async supervise({ revive }, { emit, signal }): Promise<void> {
      // Replies are not awaited, so a status is always on the wire before the answer to the call that caused it.
      const send = (statuses: TerminalStatus[]): void => void emit(statuses).catch(() => {});
      send(terminals.statuses());
      const unsubscribe = terminals.changed.on((status) => send([status]));
      await reviver.supervisedUntil(aborted(signal), revive);
      unsubscribe();
    },
    spawn: (request) => terminals.spawn(request).status,
    type: ({ id, keys }) => terminals.get(id).type(keys),
    submit: ({ id, text, settleMs }) => terminals.get(id).submit(text, settleMs),
    resize: ({ id, cols, rows }) => terminals.get(id).resize({ cols, rows }),
    attach: ({ id, scrollback }, stream) => terminals.get(id).attach(stream, scrollback),
    markDialog: ({ id, isShown }) => terminals.get(id).markDialog(isShown),
    screen: ({ id, isVisibleOnly }) => ({ text: terminals.get(id).text(isVisibleOnly) }),
    kill: ({ id }) => terminals.get(id).kill(),
    hold: ({ isHeld }) => terminals.hold(isHeld),
    async shutdown(): Promise<void> {
      await terminals.close();
      shutDown();
    },
  });
}
