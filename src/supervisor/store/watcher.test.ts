import { mkdirSync, mkdtempSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { z } from 'zod';
import { jsonFiles, RecordFolder } from './record-folder';
import { Watcher } from './watcher';

let root: string;
let path: string;
let watcher: Watcher;
let folder: RecordFolder<{ n: number }>;
let changes: string[];
let problems: Map<string, string | undefined>;
const write = (key, text) => {
  mkdirSync(path, { recursive: true });
  writeFileSync(join(path, `${key}.json`), text);
};
const seen = async () => {
  await watcher.flush();
  return Object.fromEntries(folder.records);
};

beforeEach(async () => {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'swarmdeck-')));
  path = join(root, 'not', 'there', 'yet');
  changes = [];
  problems = new Map();
  watcher = new Watcher(root);
  const spec = {
    path,
    naming: jsonFiles(),
    schema: z.looseObject({ n: z.number() }),
    onChange: (key) => changes.push(key),
  };
  folder = new RecordFolder(spec, (file, reason) => problems.set(file, reason));
  await watcher.start();
  await watcher.watch(path, (file) => folder.refresh(file));
});

afterEach(async () => {
  await watcher.close();
  rmSync(root, { recursive: true });
});

test('a flush sees every change made before it, also when the folder is new or was replaced', async () => {
  for (let n = 0; n < 30; n++) {
    if (n % 5 === 0) rmSync(join(root, 'not'), { recursive: true, force: true });
    write('a', JSON.stringify({ n }));
    expect(await seen()).toEqual({ a: { n } });
  }
  rmSync(path, { recursive: true });
  expect(await seen()).toEqual({});
});

test('a flush does not wait for changes that were made after it began', async () => {
  write('a', '{"n": 0}');
  await seen();
  const [laterSeen, laterRead] = [Promise.withResolvers(), Promise.withResolvers()];
  await watcher.watch(path, (file) => {
    if (file === 'a.json') return laterSeen.promise;
    laterSeen.resolve();
    return laterRead.promise;
  });
  write('a', '{"n": 1}');
  const flushed = seen();
  await expect.poll(() => folder.records.get('a')).toEqual({ n: 1 });
  write('later', '{"n": 2}');
  expect(await flushed).toMatchObject({ a: { n: 1 } });
  laterRead.resolve();
});

test('our own write is announced once', async () => {
  await folder.put('a', { n: 1 });
  await seen();
  expect(changes).toEqual(['a']);
});

test.for([
  ['emptied', (file) => writeFileSync(file, '')],
  ['moved aside', (file) => renameSync(file, `${file}~`)],
])('a file that is %s while an editor saves it changes once', async ([, begin]) => {
  await folder.put('a', { n: 1 });
  begin(join(path, 'a.json'));
  const caughtHalfWay = folder.refresh('a.json');
  write('a', '{"n": 2}');
  await caughtHalfWay;
  expect(await seen()).toEqual({ a: { n: 2 } });
  expect(changes).toEqual(['a', 'a']);
  expect(problems.size).toBe(0);
});

test('a change starts from the file, not from memory, and keeps unknown fields', async () => {
  await folder.put('a', { n: 1 });
  write('a', '\ufeff{\r\n"n": 10, "theirs": true}\r\n');
  await folder.update('a', (record) => ({ ...record, n: record.n + 1 }));
  expect(JSON.parse(readFileSync(join(path, 'a.json'), 'utf8'))).toEqual({ n: 11, theirs: true });
});

test('changes made at once all count', async () => {
  await Promise.all(Array.from({ length: 20 }, () => folder.update('a', (record) => ({ n: (record?.n ?? 0) + 1 }))));
  expect(await seen()).toEqual({ a: { n: 20 } });
});

test('a damaged file is reported, kept, and read again once it is repaired', async () => {
  const file = join(path, 'a.json');
  write('a', '{"n": ');
  expect(await seen()).toEqual({});
  expect(problems.get(file)).toMatch(/JSON/);
  await expect(folder.put('a', { n: 1 })).rejects.toThrow(file);
  expect(readFileSync(file, 'utf8')).toBe('{"n": ');
  write('a', '{"n": 2}');
  expect(await seen()).toEqual({ a: { n: 2 } });
  expect(problems.get(file)).toBeUndefined();
});
