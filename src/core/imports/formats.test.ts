import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAgentTeam } from './agent-team';
import { readClaudeAgent } from './claude-agent';
import { type Editor, readEditorRule } from './editor-rule';
import { readChange, withTick } from './openspec';
import { readPlan } from './plan';
import { readScheduler } from './scheduler';

const SEEDED = { seed: 8, numRuns: 200 };

describe('a plan', () => {
  test('has its fields in any order, letter case and spacing', () => {
    const { tasks, remarks } = readPlan(
      '\ufeff- [X] id:01 First\r\n  * [~] ID:2 Depends: 1, 003 Set type: none agents:qa priority:HIGH\r- [ ] id:3\n- [ ] id:1 Again\n- [ ] id:x Odd',
    );
    expect(tasks).toMatchObject([
      { ref: '1', subject: 'First', isDone: true },
      { ref: '2', subject: 'Set type: none', isDone: false, after: ['1', '3'], roles: ['qa'], priority: 'high' },
      { ref: '3', subject: 'Task 3' },
    ]);
    expect(remarks.map(({ line }) => line)).toEqual([4, 5]);
  });

  test('is left with no cycle or unknown id, and each dependency that is dropped is reported', async () => {
    await fc.assert(
      fc.property(fc.array(fc.uniqueArray(fc.nat(8), { maxLength: 3 }), { minLength: 1, maxLength: 8 }), (graph) => {
        const lineOf = (after: number[], id: number) =>
          `- [ ] id:${id} ${after.length > 0 ? `depends:${after}` : ''} T`;
        const { tasks, remarks } = readPlan(graph.map(lineOf).join('\n'));
        expect(tasks.flatMap(({ after }) => after).length + remarks.length).toBe(graph.flat().length);
        const done = new Set<string>();
        for (const _round of tasks)
          for (const { ref, after } of tasks) if (after.every((id) => done.has(id))) done.add(ref);
        expect(done.size).toBe(graph.length);
        if (graph.every((after, id) => after.every((other) => other < id))) expect(remarks).toEqual([]);
      }),
      SEEDED,
    );
  });
});

describe('an OpenSpec change', () => {
  const text =
    '## 1. A\n- [ ] 1.1 One\n  in full\n  - [x] 1.1.1 Two\n\n## 2. B\n+ [~] 2.1a Three\n1. [ ] Four\n- [a](link)\n- [ ]\n';

  test.each([
    ['sequence', [[], ['1.1'], ['1.1', '1.1.1'], ['2.1a']]],
    ['groups', [[], [], ['1.1', '1.1.1'], ['1.1', '1.1.1']]],
    ['none', [[], [], [], []]],
  ] as const)('in the order %s', (order, after) => {
    const { tasks, remarks } = readChange(text, order, '');
    expect(tasks.map((task) => task.after)).toEqual(after);
    expect(tasks[0]).toMatchObject({ subject: 'One', description: 'Part: 1. A\n\nin full' });
    expect(remarks.map(({ line }) => line)).toEqual([9, 10]);
  });

  test('is ticked by its text, even when it has been renumbered', () => {
    expect(withTick(text, { ref: '1.1', subject: 'Three' }, true)).toBe(text.replace('[~]', '[x]'));
    expect(withTick(text, { ref: '1.1', subject: 'Gone' }, true)).toBeUndefined();
  });
});

test.each([
  [
    '- 6:30pm for dependency audit, Architect lead',
    { hour: 18, minute: 30, role: 'architect', subject: 'dependency audit' },
    0,
  ],
  ['- 12:05 AM Rotate logs', { hour: 0, minute: 5, role: 'manager', subject: 'Rotate logs' }, 0],
  ['- Format code', { hour: 9, minute: 0, subject: 'Format code' }, 0],
  ['- 14:30 Deploy', { hour: 9, subject: '14:30 Deploy' }, 1],
  ['- 8:00am Smoke test, qa lead', { role: 'manager', subject: 'Smoke test, qa lead' }, 1],
  ['- 13:00pm Deploy', undefined, 1],
  ['* 1:00pm Deploy', undefined, 1],
])('the schedule %s', (line, schedule, remarks) => {
  expect(readScheduler(line)).toMatchObject({ schedules: schedule ? [schedule] : [], remarks: { length: remarks } });
});

test.each<[Editor, string, string, string[]]>([
  ['cursor', 'globs: *.ts\nalwaysApply: true', 'always', []],
  ['cursor', 'description:\nglobs: "a, b"', 'files', ['a', 'b']],
  ['cursor', 'description: Use: for SQL\nglobs:\n  - a\n  - b', 'files', ['a', 'b']],
  ['cursor', 'description: SQL\nglobs:\nalwaysApply: false', 'topic', []],
  ['cursor', '', 'request', []],
  ['windsurf', 'trigger: glob\nglobs: **/*.{a,b}', 'files', ['**/*.{a,b}']],
  ['windsurf', 'trigger: manual\nglobs: a', 'request', []],
  ['windsurf', 'trigger: glob', 'request', []],
  ['copilot', 'applyTo: "**"', 'always', []],
  ['copilot', "applyTo: '*.py,**/*.js'", 'files', ['*.py', '**/*.js']],
])('the %s rule %j keeps its scope', (editor, fields, applies, globs) => {
  const text = `---\n${fields}\n---\nText`.replaceAll('\n', '\r\n');
  expect(readEditorRule(text, editor, 'a.md', '').rule).toMatchObject({ applies, globs, text: 'Text' });
});

test('an agent whose description runs on unindented is read', () => {
  const { role } = readClaudeAgent('---\nname: lead\ndescription: Leads the\nwhole team\nskills: [a, b]\n---\nLead.');
  expect(role).toEqual({
    name: 'lead',
    description: 'Leads the whole team',
    instructions: 'Lead.\n\nUse these skills: a, b.',
    skills: [],
  });
});

test('agent-team.json gives wildcards for plain patterns, and no error quotes its token', () => {
  const blockedBashPatterns = ['^npm\\s+publish\\b', 'curl.*\\.internal', 'a{2}', '.*', '('];
  const { settings, remarks } = readAgentTeam(JSON.stringify({ blockedBashPatterns, humanReview: null }));
  expect(settings).toMatchObject([{ choice: { guarded: ['npm publish', 'curl*.internal'] } }]);
  expect(remarks).toHaveLength(3);
  expect(() => readAgentTeam('{\n"botToken": secret}')).toThrow(/^It is not valid JSON( at line 2)?\.$/);
});
