import { parseDocument } from 'yaml';

export interface Frontmatter {
  fields: Record<string, unknown>;
  body: string;
  /** Where a field stands in the file. */
  lineOf(key: string): number;
}

const BLOCK = /^\s*---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
const FIELD = /^([\w-]+)[ \t]*:(?:\s+(.*))?$/;

/** Splits a Markdown file into the fields between its `---` lines and the rest. */
export function readFrontmatter(source: string): Frontmatter {
  const text = source.replace(/\r\n?/g, '\n');
  const [whole = '', block = ''] = BLOCK.exec(text) ?? [];
  const keys = whole.split('\n').map((line) => FIELD.exec(line)?.[1]);
  return {
    fields: asYaml(block) ?? fieldByField(block),
    body: text.slice(whole.length).trim(),
    lineOf: (key) => keys.indexOf(key) + 1 || 1,
  };
}

function asYaml(text: string): Record<string, unknown> | undefined {
  try {
    const document = parseDocument(text);
    const value = document.errors.length === 0 ? document.toJS() : undefined;
    return value?.constructor === Object ? value : undefined;
  } catch {
    // `globs: *.ts` reads as an alias that points at nothing.
    return undefined;
  }
}

/** The editors that write these files do not keep to YAML. A field that is none is the rest of its lines, as text. */
function fieldByField(block: string): Record<string, unknown> {
  const fields = block.split(/\n(?=[\w-]+[ \t]*:(?:\s|$))/).flatMap((lines) => {
    const [, key, value = ''] = FIELD.exec(lines.trim().replace(/\s*\n\s*/g, ' ')) ?? [];
    return key ? Object.entries(asYaml(lines) ?? { [key]: value }) : [];
  });
  return Object.fromEntries(fields);
}

/** A list, or text with commas between its items. A comma within braces or parentheses belongs to its item. */
export function listOf(value: unknown): string[] {
  const items = Array.isArray(value) ? value : (String(value ?? '').match(/(?:\{[^}]*\}|\([^)]*\)|[^,])+/g) ?? []);
  return items.map((item) => String(item).replace(/^[\s"']+|[\s"']+$/g, '')).filter(Boolean);
}
