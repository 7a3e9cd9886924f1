import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { slug } from 'github-slugger';
import { toString as textOf } from 'mdast-util-to-string';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../support/world';
import { nodesOf, PAGES } from './pages';

function linksOf(page: string) {
  const inProject = nodesOf(page, 'link', 'image').filter(({ url }) => !/^https?:/.test(url));
  return inProject.map(({ url }) => {
    const [path, heading] = url.split('#');
    return { from: page, to: path ? posix.join(posix.dirname(page), path) : page, heading };
  });
}

test('every link leads to a file, and to a heading in it', () => {
  const links = PAGES.flatMap(linksOf);
  const isBroken = ({ to, heading }) =>
    !existsSync(join(PROJECT_ROOT, to)) ||
    (heading && !nodesOf(to, 'heading').some((node) => slug(textOf(node)) === heading));
  expect(links.length).toBeGreaterThan(PAGES.length);
  expect(links.filter(isBroken)).toEqual([]);
});

test('the README leads to every page', () => {
  expect(['README.md', ...linksOf('README.md').map(({ to }) => to)]).toEqual(expect.arrayContaining(PAGES));
});
