import { expect, test } from 'vitest';
import { OPINION_INSTRUCTIONS, opinionIn } from './opinion';

test.each([
  ['Sound.\nVERDICT: approve\n', 'approve'],
  ['No tests.\r\n\r\n**Verdict:** Changes.\r\n', 'changes'],
  ['> VERDICT: approve\nThat line was in the diff.\nVERDICT: changes', 'changes'],
  ['I cannot approve this without seeing more.', 'none'],
  [OPINION_INSTRUCTIONS, 'none'],
])('%j is read as %s', (answer, verdict) => {
  expect(opinionIn(answer).verdict).toBe(verdict);
});
