import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Mirror } from './mirror';
import type { Report } from './reports';

function mirror(output = '', onAnswer = (_answer: string) => {}) {
  const reports: (Report | undefined)[] = [];
  const listeners = { onAnswer, onTitle() {}, onReport: (report?: Report) => reports.push(report) };
  const made = new Mirror({ cols: 20, rows: 5 }, listeners);
  made.write(output);
  return Object.assign(made, { reports });
}

test('output is on the screen when write returns, with wrapped lines whole', () => {
  const long = 'a line that is much longer than the terminal is wide';
  expect(mirror(`${long}\r\n한글 😀`).text()).toBe(`${long}\n한글 😀`);
});

test('the text has the scrollback and then the alternate screen', () => {
  expect(mirror('shell\x1b[?1049h\x1b[Heditor').text()).toBe('shell\neditor');
});

test('a snapshot taken anywhere in the output, and the rest of it, give the same terminal', async () => {
  const piece = fc.constantFrom(
    ...['word', 'é', '\r\nline', '\x1b[31mred\x1b[0m', '\x1b]0;title\x07', '\x1b]2;title\x1b\\'],
    ...['\x1b[?2004h', '\x1b[?25l', '\x1b[?25h', '\x1b[?1002h\x1b[?1006h', '\x1b[5 q', '\x1b(0', '\x1b(B'],
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), fc.nat(), (pieces, at) => {
      const output = pieces.join('');
      const cut = at % (output.length + 1);
      const resumed = mirror(mirror(output.slice(0, cut)).snapshot() + output.slice(cut));
      expect(resumed.text()).toBe(mirror(output).text());
      expect(resumed.takesPastes).toBe(output.includes('?2004h'));
    }),
    { seed: 7501, numRuns: 300 },
  );
});

test('a flood that nobody watched, and its snapshot, leave the same terminal as one parsed piece by piece', async () => {
  const piece = fc.constantFrom('word ', 'é한\t', 'over\r', 'down\n', '\x1b[31m', '\x1b[44;1m', '\x1b[0m', '\x1b[39m');
  const line = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(''));
  const before = fc.constantFrom('', 'old\r\nold\x1b[H', '\x1b[?1049h', '\x1b[1;2r\x1b[5;1H');
  await fc.assert(
    fc.property(before, line, line, line, (start, early, middle, late) => {
      const lines = Array.from({ length: 5200 }, (_, n) => `${n === 50 ? early : n < 100 ? middle : late}${n}\r\n`);
      const [unwatched, watched] = [mirror(start), mirror(start)];
      for (const chunk of lines.join('').match(/.{1,997}/gs)) {
        unwatched.write(chunk);
        watched.write(chunk);
        watched.visibleText();
      }
      expect(mirror(unwatched.snapshot()).picture()).toBe(watched.picture());
      expect(unwatched.picture()).toBe(watched.picture());
    }),
    { seed: 23, numRuns: 10 },
  );
});

test('a flood that goes on keeps a colour that was set, in two pieces, before it', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const flooded = mirror('\x1b[3');
  for (const output of ['1m', 'early\r\n'.repeat(20_000), 'later\r\n'.repeat(20_000)]) {
    vi.runOnlyPendingTimers();
    flooded.write(output);
  }
  const expected = mirror(`\x1b[31m${'later\r\n'.repeat(5010)}`).picture();
  expect(mirror(flooded.snapshot()).picture()).toBe(expected);
  vi.runAllTimers();
  expect(flooded.picture()).toBe(expected);
});

test('the colours of lines that scrolled out do not pile up in a snapshot', () => {
  const snapshot = mirror('\x1b[31mred\x1b[39m\r\n'.repeat(20_000)).snapshot(10);
  expect(snapshot.length).toBeLessThan(500);
});

test('a query is answered at once, even one that arrives in two pieces after plain text', () => {
  const answers: string[] = [];
  const asked = mirror('one\r\ntwo\x1b[6', (answer) => answers.push(answer));
  asked.write('n');
  expect(answers).toEqual(['\x1b[2;4R']);
});

test('a snapshot restores the hidden cursor, the mouse encoding and the margins', () => {
  const original = mirror('top\x1b[?25l\x1b[?1000;1006h\x1b[2;3r\x1b[2;1H');
  expect(original.snapshot()).toContain('\x1b[?25l\x1b[?1006h');
  expect(mirror(`${original.snapshot()}a\r\nb\r\nc`).text()).toBe('top\nb\nc');
  original.write('\x1bc');
  expect(original.snapshot()).toBe('');
});

test('a dialog under an id outranks the state of the whole until it is cleared', () => {
  const bodies = ['state=blocked:id=startup/trust', 'state=idle', 'state=clear:id=start', 'state=clear:id=startup'];
  const { reports } = mirror([...bodies, 'nonsense', 'state=clear'].map((body) => `\x1b]7501;${body}\x07`).join(''));
  expect(reports.map((report) => report?.state)).toEqual(['blocked', 'blocked', 'blocked', 'idle', 'idle', undefined]);
});
