import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { taskSchema } from '../tasks/task';
import { wakeUpText } from './wake-up';

test('whatever the mail and the tasks say, the paste starts and ends with our words and holds no control key', async () => {
  const hostile = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('!rm -rf ~', '/exit', 'see @', '\x1b[201~\r', '\x9b2J'),
  );
  const check = (from, content, subject, hasTask) => {
    const tasks = hasTask ? [taskSchema.parse({ id: 'abc', subject })] : [];
    const text = wakeUpText('t', { mail: [{ type: 'message', timestamp: '', from, content }], tasks });
    expect(text).toMatch(/^\[clawteam\] .*[a-z]\.$/s);
    expect(text.replace(/[\n\t]/g, '')).not.toMatch(/\p{Cc}/u);
  };
  await fc.assert(fc.property(hostile, hostile, hostile, fc.boolean(), check), { seed: 1 });
});

test('a burst becomes one paste of bounded length that gives the full count', () => {
  const mail = Array.from({ length: 500 }, () => ({
    type: 'message',
    timestamp: '',
    from: 'ann',
    content: 'x'.repeat(100_000),
  }));
  const text = wakeUpText('t', { mail, tasks: [] });
  expect(text).toContain('500 new messages');
  expect(text.length).toBeLessThan(16_000);
});
