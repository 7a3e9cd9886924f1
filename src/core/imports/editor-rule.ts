import { listOf, readFrontmatter } from '../documents/frontmatter';
import type { Rule } from '../rules/rule';
import type { Reading, Remark } from './reading';

export type Editor = 'cursor' | 'windsurf' | 'copilot';

const KNOWN_FIELDS: Record<Editor, string[]> = {
  cursor: ['description', 'globs', 'alwaysApply'],
  windsurf: ['description', 'globs', 'trigger'],
  copilot: ['description', 'applyTo', 'name'],
};
const TRIGGERS = new Map<string, Rule['applies']>([
  ['always_on', 'always'],
  ['glob', 'files'],
  ['model_decision', 'topic'],
  ['manual', 'request'],
]);
/** These have no fields, and always apply. */
const WHOLE_PROJECT = /^(\.cursorrules|\.windsurfrules|copilot-instructions\.md)$/i;

/** A rule never applies more widely here than in its editor. `subfolder` is the part of the project that it is for. */
export function readEditorRule(text: string, editor: Editor, fileName: string, subfolder: string): Reading {
  const { fields, body, lineOf } = readFrontmatter(text);
  if (!body) return { remarks: [{ line: 1, message: 'Skipped, as the rule has no text.' }] };
  const remarks: Remark[] = Object.keys(fields)
    .filter((key) => !KNOWN_FIELDS[editor].includes(key))
    .map((key) => ({ line: lineOf(key), message: `Skipped "${key}", as a rule has no such field.` }));
  const description = String(fields.description ?? '').trim();
  let globs = listOf(editor === 'copilot' ? fields.applyTo : fields.globs);
  const word = (key: string): string => String(fields[key]).trim().toLowerCase();

  let applies: Rule['applies'] | undefined = globs.length > 0 ? 'files' : description ? 'topic' : 'request';
  if (WHOLE_PROJECT.test(fileName)) applies = 'always';
  else if (editor === 'windsurf') applies = TRIGGERS.get(word('trigger'));
  else if (editor === 'cursor' ? word('alwaysApply') === 'true' : globs.includes('**')) applies = 'always';
  if (!applies || (applies === 'files' && globs.length === 0) || (applies === 'topic' && !description)) {
    remarks.push({ line: lineOf('trigger'), message: 'It does not say when it applies, so it does only on request.' });
    applies = 'request';
  }
  if (applies !== 'files') globs = [];
  if (subfolder && applies === 'always') [applies, globs] = ['files', ['**']];

  const name = fileName.replace(/^\.|(\.instructions)?\.mdc?$/gi, '');
  const scoped = globs.map((glob) => (subfolder ? `${subfolder}/${glob}` : glob));
  const about = subfolder && applies === 'topic' ? `${description} (in ${subfolder})` : description;
  return { rule: { name, applies, globs: scoped, description: about, text: body }, remarks };
}
