import { join } from 'shlex';
import { expect, test } from 'vitest';
import { splitWords } from './words';

test('a Windows path keeps its backslashes, however it is quoted', () => {
  const words = ['C:\\tools\\a.exe', "C:\\Ann's files\\", 'D:\\my notes'];
  expect(splitWords('It', `${words[0]} "${words[1]}" '${words[2]}'`, 'win32')).toEqual(words);
  expect(splitWords('It', join(words), 'win32')).toEqual(words);
  expect(splitWords('It', 'my\\ agent', 'linux')).toEqual(['my agent']);
});

test('an open quote is named', () => {
  expect(() => splitWords('The command', 'claude "x', 'linux')).toThrow('The command has a quote that is not closed');
});
