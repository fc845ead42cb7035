import { expect, it } from 'vitest';
import { buffersIn, withOwnArrays } from '../../../src/jobs/runner/buffers.ts';
import { packBits, unpackBits } from '../../../src/prepare/packed-bits.ts';

it('packed bits come back, from any place', () => {
  const bits = Int8Array.of(1, -1, -1, 1, 1, 1, -1, 1, -1, 1, 1);
  const packed = packBits(bits);
  expect([...packed]).toEqual([0b10111001, 0b110]);
  for (let first = 0; first < 8; first++)
    expect(unpackBits(packed, first, 4)).toEqual(bits.slice(first, first + 4));
});

it('a large input reaches its worker whole, and the page keeps its own', () => {
  const input = () => ({
    columns: [Float64Array.of(0.5, 2), { codes: Uint8Array.of(9, 1, 0).subarray(1) }],
    spellings: new Map([['2,50', 2.5]]),
    strays: null,
  });
  const kept = input();
  const message = withOwnArrays(kept);
  expect(buffersIn(message)).toHaveLength(2);
  expect(structuredClone(message, { transfer: buffersIn(message) })).toEqual(input());
  expect(kept).toEqual(input());
});
