import { listOf, readFrontmatter } from '../documents/frontmatter';
import { MODEL_NAME } from '../roles/role-file';
import { isName } from '../schema';
import type { Reading } from './reading';

const OF_PERMISSIONS = /^(tools|allowed_tools|disallowedTools|permission_?mode|hooks|mcpServers)$/i;

/** A file of `.claude/agents`, as a role. A role carries no permission, hook or server. */
export function readClaudeAgent(text: string): Reading {
  const { fields, body, lineOf } = readFrontmatter(text);
  const { name, description, model: givenModel, skills: givenSkills, ...others } = fields;
  const skip = (why: string): Reading => ({
    remarks: [{ line: lineOf('name'), message: `Skipped the file, as ${why}.` }],
  });
  if (typeof name !== 'string') return skip('it has no name at its top');
  if (!isName(name)) return skip(`"${name}" is not a valid name`);
  const about = String(description ?? '').trim();
  if (!body && !about) return skip('it has no instructions');

  const remarks = Object.keys(others).map((key) => ({
    line: lineOf(key),
    message: `Skipped "${key}", as ${OF_PERMISSIONS.test(key) ? "the team's permissions decide what an agent may do" : 'a role has no such field'}.`,
  }));
  const model = String(givenModel ?? 'inherit').replace(/^claude-(opus|sonnet|haiku)(-4-6)?$/, '$1');
  if (!MODEL_NAME.test(model)) remarks.push({ line: lineOf('model'), message: 'Skipped model, as it names none.' });
  const hasModel = model !== 'inherit' && MODEL_NAME.test(model);
  // They may be the project's own, which Claude Code finds by itself and a role cannot name.
  const skills = listOf(givenSkills);
  const instructions = [body || about, skills.length > 0 && `Use these skills: ${skills.join(', ')}.`];
  const role = { name, description: about, instructions: instructions.filter(Boolean).join('\n\n'), skills: [] };
  return { role: hasModel ? { ...role, model, cli: 'claude' } : role, remarks };
}
