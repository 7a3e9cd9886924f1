import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { visit } from 'unist-util-visit';
import { PROJECT_ROOT } from '../support/world';

const inDocs = readdirSync(join(PROJECT_ROOT, 'docs')).filter((file) => file.endsWith('.md'));
export const PAGES = ['README.md', 'CHANGELOG.md', ...inDocs.map((file) => `docs/${file}`)];

/** A page's Markdown nodes of these types. */
export function nodesOf(page: string, ...types: string[]) {
  const nodes = [];
  visit(fromMarkdown(readFileSync(join(PROJECT_ROOT, page))), types, (node) => void nodes.push(node));
  return nodes;
}

/** The lines of a page's shell blocks, without their comments. */
export const shellLinesOf = (page: string): string[] =>
  nodesOf(page, 'code')
    .filter(({ lang }) => lang === 'sh')
    .flatMap(({ value }) => value.replaceAll('\\\n', ' ').split('\n'))
    .map((line) => line.replace(/(^|\s+)# .*/, ''))
    .filter(Boolean);
