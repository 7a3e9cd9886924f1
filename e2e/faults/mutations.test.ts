import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect } from 'vitest';
import { commands } from '../../src/core/commands';
import { Failure } from '../../src/core/failure';
import { Client } from '../../src/core/protocol/client';
import { parseTemplate } from '../../src/core/templates/parse';
import { encodeFrame, FrameDecoder } from '../../src/wire/frames';
import { connectTo } from '../../src/wire/holder';
import { socketChannel } from '../../src/wire/socket-channel';
import { Team } from '../cli/team';
import { test } from '../support/vitest';
import { PROJECT_ROOT } from '../support/world';

const seed = 7;
const frameOf = (message: object) => Buffer.concat(encodeFrame(message));

/** The bytes with a few stretches cut out or written over. */
const mutated = (original: Buffer) =>
  fc
    .array(fc.tuple(fc.nat(original.length), fc.nat(12), fc.oneof(fc.uint8Array(), fc.json().map(Buffer.from))), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      edits.reduce(
        (bytes, [at, cut, put]) => Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]),
        original,
      ),
    );

/** Valid JSON still, with one value of any other shape. */
const reshaped = (record: object) =>
  fc
    .tuple(fc.constantFrom(...Object.keys(record)), fc.jsonValue({ maxDepth: 2 }))
    .map(([key, value]) => ({ ...record, [key]: value }));

test('a mutated frame is decoded, awaited or refused', async () => {
  const property = fc.property(mutated(frameOf({ type: 'event', id: 'a', value: Buffer.from('abc') })), (bytes) => {
    try {
      return new FrameDecoder(1024).push(bytes).every((message) => typeof message === 'object');
    } catch (error) {
      return error instanceof Failure || error instanceof SyntaxError;
    }
  });
  await fc.assert(property, { seed, numRuns: 2000 });
});

test('a mutated template is read, or refused with a reason', async () => {
  const original = readFileSync(join(PROJECT_ROOT, 'templates/software-dev.toml'));
  const property = fc.property(mutated(original), (bytes) => {
    try {
      return parseTemplate(bytes.toString(), 'mine') !== undefined;
    } catch (error) {
      return error instanceof Failure;
    }
  });
  await fc.assert(property, { seed, numRuns: 1000 });
});

test('no mutated state file ends or blocks the supervisor, nor the next one', async ({ world }) => {
  world.loadFixture();
  const board = await world.json('board show webapp');
  const { pid } = await world.json('daemon status');
  const client = new Client(socketChannel(await connectTo(world.dataDir, 'supervisor')));
  const files = readdirSync(world.dataDir, { recursive: true })
    .filter((file) => /webapp.*\.json$/.test(file))
    .map((file) => ({ path: world.path(file), original: readFileSync(world.path(file)) }));
  const damage = fc.constantFrom(...files).chain(({ path, original }) => {
    const bytes = fc.oneof(mutated(original), reshaped(JSON.parse(original)).map(JSON.stringify));
    return fc.record({ path: fc.constant(path), bytes });
  });

  const restore = () => files.map(({ path, original }) => writeFileSync(path, original));
  for (const { path, bytes } of await fc.sample(damage, { seed, numRuns: 200 })) {
    writeFileSync(path, bytes);
    for (const name of ['board.show', 'task.stats', 'approval.list', 'mail.log', 'snapshot.list']) {
      await client.call(name, { team: 'webapp' }).catch((error) => expect(error.code, error.message).toBe('damaged'));
    }
    writeFileSync(path, files.find((file) => file.path === path).original);
  }
  client.close();
  expect(await world.json('daemon status')).toMatchObject({ pid });

  for (const { path, bytes } of await fc.sample(damage, { seed, numRuns: 40 })) writeFileSync(path, bytes);
  await world.json('daemon stop');
  expect(await world.json('team discover')).toContainEqual(expect.objectContaining({ name: 'research' }));
  restore();
  expect((await world.json('board show webapp')).tasks).toEqual(board.tasks);
});

test('no generated request, by socket or by spool, ends or blocks the supervisor', async ({ world }) => {
  const ann = await (await (await Team.create(world)).spawn('ann')).identity();
  const { pid } = await world.json('daemon status');
  const origin = { cwd: ann.cwd, env: { CLAWTEAM_TOKEN: ann.env.CLAWTEAM_TOKEN } };
  const request = { type: 'call', id: 'a', name: 'task.list', input: { team: 't' }, origin };
  const frames = fc.oneof(mutated(frameOf(request)), reshaped(request).map(frameOf));
  for (const [index, frame] of (await fc.sample(frames, { seed, numRuns: 200 })).entries()) {
    (await connectTo(world.dataDir, 'supervisor'))
      .on('error', () => {})
      .end(frame)
      .resume();
    const stem = join(ann.env.CLAWTEAM_SPOOL, `${index}`);
    writeFileSync(`${stem}.reply`, '');
    writeFileSync(`${stem}.request`, frame);
  }

  const client = new Client(socketChannel(await connectTo(world.dataDir, 'supervisor')));
  const calls = fc.tuple(fc.constantFrom(...Object.keys(commands)), reshaped({ team: 't', id: 'a', agent: 'ann' }));
  for (const [name, input] of await fc.sample(calls, { seed, numRuns: 500 })) {
    await client
      .call(name, input, { origin, signal: AbortSignal.abort() })
      .catch((error) => expect(error.code, `${name}: ${error.message}`).not.toMatch(/failed|disconnected/));
  }
  client.close();
  expect(await world.json('daemon status')).toMatchObject({ pid });
});
