import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeFrame, FrameDecoder } from './frames';

const frameOf = (message: object) => Buffer.concat(encodeFrame(message));

test('messages come out as they went in, wherever the stream is cut', async () => {
  const value = fc.oneof(
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    fc.json().map((json) => JSON.parse(json)),
  );
  const message = fc.record({ id: fc.string({ unit: 'binary' }), value }, { requiredKeys: ['id'] });
  const endlessSizes = fc.iterator(fc.integer({ min: 1, max: 60 }), { minLength: Number.POSITIVE_INFINITY });
  await fc.assert(
    fc.property(fc.array(message), endlessSizes, (messages, sizes) => {
      const decoder = new FrameDecoder();
      const decoded: object[] = [];
      let rest = Buffer.concat(messages.map(frameOf));
      while (rest.length > 0) {
        const size = sizes.next().value;
        decoded.push(...decoder.push(rest.subarray(0, size)));
        rest = rest.subarray(size);
      }
      expect(decoded).toEqual(messages);
    }),
    { seed: 8, numRuns: 300 },
  );
});

test('a frame over the limit is refused by its header alone', () => {
  const header = frameOf({ value: Buffer.alloc(2 ** 20) }).subarray(0, 8);
  expect(() => new FrameDecoder(2 ** 20).push(header)).toThrow('over the limit of 1 MB');
});

test('a frame that holds no object is refused', () => {
  const frame = frameOf({ a: 1 });
  frame.write('1234567', 8);
  expect(() => new FrameDecoder().push(frame)).toThrow('JSON object');
});
