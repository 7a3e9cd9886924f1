import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTemplate } from './parse';
import { templateSchema } from './template';
import { templateAsToml } from './write';

test('whatever its texts hold, a written template reads back the same', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a\n\t\r\'"\\[]#={}é\x1b'), maxLength: 20 });
  const check = (description, task, gate) => {
    const fields = {
      description,
      gates: [`x${gate}`],
      stages: [{ name: 'build', role: 'coder', next: ['done'], review: true }],
      leader: { name: 'x', task },
      agents: [{ name: 'b', type: 'coder', command: ['codex'], min: 0, max: 3, idle: 0.5, gpu: true, from: 'best' }],
    };
    const template = {
      ...templateSchema.parse({ ...fields, tasks: [{ id: 'a', subject: 'x', description: task }] }),
      name: 't',
    };
    expect(parseTemplate(templateAsToml(template), 'other')).toEqual(template);
  };
  await fc.assert(fc.property(text, text, text, check), { seed: 1, numRuns: 300 });
});
