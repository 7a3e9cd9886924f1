import { describe, expect, test } from 'vitest';
import { fillIn } from './fill-in';
import { checkTemplate, parseTemplate } from './parse';
import { inDependencyOrder } from './task-graph';

const withTasks = (...tasks) =>
  `[template.leader]\nname = "boss"\n${tasks.map(([id, after]) => `[[template.tasks]]\nid = "${id}"\nsubject = "${id}"\nblocked_by = ${JSON.stringify(after)}\n`).join('')}`;

describe('parseTemplate', () => {
  test('tasks are created after those that they wait for', () => {
    const { tasks } = parseTemplate(withTasks(['ship', ['test']], ['test', ['build']], ['build', []]), 't');
    expect(inDependencyOrder(tasks).map(({ id }) => id)).toEqual(['build', 'test', 'ship']);
  });

  test('a key that resembles none of ours is ignored', () => {
    expect(parseTemplate(`[template]\nauthor = "Ann"\n${withTasks()}`, 't').name).toBe('t');
  });

  test.each([
    [withTasks(['a', ['b']], ['b', ['a']]), 'waits for itself'],
    [withTasks(['build', []], ['b', ['biuld']]), 'Did you mean "build"?'],
    [withTasks(['a', []], ['a', []]), 'Two tasks have the id a'],
    [`${withTasks()}[[template.agents]]\nname = "Boss"`, 'Two agents are called boss'],
    [
      withTasks(['a', []]).replace('blocked_by', 'blocked-by'),
      'line 6: No key "blocked-by". Did you mean "blocked_by"?',
    ],
    [`[template]\ngate = ["npm test"]\n${withTasks()}`, 'line 2: No key "gate". Did you mean "gates"?'],
    [`[template]\nrequire_plan = ["bos"]\n${withTasks()}`, 'line 2: No agent "bos". Did you mean "boss"?'],
    ['[template]\nname = "x"\n', 'template.leader'],
    ['[template]\n\nname = oops\n', 'line 3'],
  ])('names what is wrong (%#)', (toml, message) => {
    expect(() => parseTemplate(toml, 't')).toThrow(message);
  });
});

test('every problem is listed with its line, and text in a prompt is not taken for a key', () => {
  const toml = [
    '[template]',
    'max_agents = 0',
    '[template.leader]',
    'name = "a"',
    '[[template.agents]]',
    'name = "b"',
    '[[template.agents]]',
    'task = """',
    'name = 1',
    '"""',
    'name = "c d"',
    '[[template.tasks]]',
  ];
  expect(checkTemplate(toml.join('\r\n'), 't').problems).toMatchObject([
    { line: 2 },
    { line: 11 },
    { line: 12, message: 'template.tasks[0].subject: is missing' },
  ]);
});

describe('fillIn', () => {
  test.each([
    ['Do {goal}; keep {other} and {constructor}', 'Do G; keep {other} and {constructor}'],
    ['{{goal}} is {goal}', '{goal} is G'],
    ['Reply {"a": {"b": 1}}', 'Reply {"a": {"b": 1}}'],
    ['Reply {{"a": {{"b": "{goal}"}}}}', 'Reply {"a": {"b": "G"}}'],
  ])('%s', (text, filled) => {
    expect(fillIn(text, { goal: 'G' })).toBe(filled);
  });

  test('a value is never read as a placeholder or a replacement pattern', () => {
    expect(fillIn('{goal}', { goal: '{team_name} {{x}} $&', team_name: 't' })).toBe('{team_name} {{x}} $&');
  });
});
