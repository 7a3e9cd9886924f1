import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { History } from './history';

test('messages that are written at overlapping times are all listed, also while the list is being read', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'history-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const history = new History(folder, () => {});
  const add = (stem) => history.add(stem, { type: 'message', from: 'ann', to: 'bob', content: stem });

  for (let round = 0; round < 40; round++) {
    const work = [];
    for (let sender = 0; sender < 4; sender++) {
      work.push(add(`${round}-${sender}`), sender === round % 8 && history.files());
      await nextTurn();
    }
    await Promise.all(work);
    expect(await history.files()).toEqual(readdirSync(folder).sort());
  }
});
