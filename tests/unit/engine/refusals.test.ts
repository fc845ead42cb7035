import { expect, test } from 'vitest';
import { bam, hamming, hopfield, seededRandom, unusualIn } from '../../../src/engine/index.ts';

const ones = (length) => Array.from({ length }, () => 1);
const pair = (image = [1, -1], code = [1]) => ({ label: 'a', image, code });

test.each([
  [/empty memory/, () => bam([])],
  [/too many pairs.*257.*256/, () => hamming(ones(257).map(() => pair()))],
  [/image.*1025.*1024/, () => bam([pair(ones(1025))])],
  [/code.*257.*256/, () => bam([pair([1], ones(257))])],
  [/unequal length.*pair: 2/, () => hopfield([pair(), pair([1])])],
  [/not bipolar.*position: 2, value: 0\)/, () => bam([pair([1, 0])])],
  [/not bipolar.*value: 257/, () => bam([pair([1, 257])])],
  [/probe length.*3.*2/, () => bam([pair()]).recall({ image: [1, 1, 1] })],
  [/probe value.*0\.5/, () => hamming([pair()]).recall({ image: [1, 0.5] })],
  [/probe value.*NaN/, () => bam([pair()]).recall({ code: [NaN] })],
  [/needs image/, () => hamming([pair()]).recall({ code: [1] })],
  [/image or code/, () => bam([pair()]).recall({})],
  [/out of range.*epsilon/, () => hamming([pair(), pair()], { epsilon: 1.01 })],
  [/out of range.*epsilon/, () => hamming([pair()], { epsilon: 0.0009 })],
  [/out of range.*epsilon/, () => hamming([pair()], { epsilon: NaN })],
  [/rule.*oja/, () => bam([pair()], { rule: 'oja' })],
  [/rule.*storkey/, () => bam([pair()], { rule: 'storkey' })],
  [/update.*sideways/, () => hopfield([pair()], { update: 'sideways' })],
  [/out of range.*base/, () => bam([pair()], { base: 1 })],
  [/out of range.*threshold/, () => bam([pair()], { threshold: '1' })],
  [/diagonal/, () => hopfield([pair()], { diagonal: 'no' })],
  [/not a permutation/, () => hopfield([pair()], { order: [1, 1] })],
])('refuses with %s', (message, run) => {
  expect(run).toThrow(message);
});

test('a network keeps its own copy of the pairs, and leaves the probe alone', () => {
  const stored = pair([1, -1, 1], [1, -1]);
  const network = bam([stored]);
  stored.image[0] = -1;
  const image = [1, 0, 1];
  expect([...network.recall({ image }).image]).toEqual([1, -1, 1]);
  expect(image).toEqual([1, 0, 1]);
});

test('a projection BAM that wanders is stopped, as a cycle with no period', () => {
  const random = seededRandom(1);
  const pairs = ones(128).map(() => pair(random.bipolar(256), random.bipolar(128)));
  const result = bam(pairs, { rule: 'projection' }).recall({ image: random.bipolar(256) });
  expect([result.verdict, result.period, result.code]).toEqual(['cycle', undefined, null]);
  expect(result.steps).toHaveLength(Math.floor(3e7 / (128 * (256 + 128))));
});

test('a rule that fixes the diagonal does not list that convention', () => {
  expect(unusualIn({ kind: 'hopfield', rule: 'hebb', diagonal: true })).toEqual(['diagonal']);
  expect(unusualIn({ kind: 'hopfield', rule: 'storkey', diagonal: true })).toEqual([]);
});
