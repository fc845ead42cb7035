import { expect, it } from 'vitest';
import { buffersIn, withOwnArrays } from '../../../src/jobs/runner/buffers.ts';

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
