import { expect, it } from 'vitest';
import { readNumberRows } from '../../../src/formats/text/number-rows.ts';
import { readVector, statesOf, vectorText } from '../../../src/formats/text/vector.ts';

it.each([
  '1 -1 1 1',
  'x = [1 -1 1 1]',
  "x = [1, -1, 1, 1]';",
  'x = [1; -1; 1; 1]',
  '(1, −1, 1, 1)T',
  'x₁ = (+1, − 1, +1, +1)ᵀ.',
  's(1) = (1 –1 1 1)^T',
  'np.array([1., -1., 1., 1.])',
  '1,0 -1,0 1,0 1,0',
  '+ - + +',
  '(+−++)',
  '1-111',
  '-[-1 1 -1 -1]',
])('reads %j in the input field and in Check my working alike', (text) => {
  expect(readVector(text)).toEqual([1, -1, 1, 1]);
  const rows = readNumberRows(text, { part: 'state' });
  expect(rows.flatMap(({ values }) => values)).toEqual([1, -1, 1, 1]);
});

it('names a value that is no state', () => {
  expect(() => readVector('1 2 1')).toThrow('cannot be 2');
  expect(() => readVector('[1 l 1 1]')).toThrow('l on line 1 is not a number');
  expect(() => readNumberRows('1 ? 1', { part: 'state' })).toThrow('? on line 1 is not a number');
});

it.each([
  ['0 0 1 1', true, undefined, [-1, -1, 1, 1]],
  ['0 -1 1 ?', true, undefined, [-1, -1, 1, 0]],
  ['0 -1 1 ?', false, 'off', [0, -1, 1, 0]],
  ['0 0 1 1', false, undefined, undefined],
  ['0 ? 1 1', false, 'off', [-1, 0, 1, 1]],
  ['0011', false, 'unknown', [0, 0, 1, 1]],
  ['? ? 1 1', false, undefined, [0, 0, 1, 1]],
])('reads the 0 in %j (binary: %s, chosen: %s)', (text, binary, chosen, states) => {
  expect(statesOf(readVector(text), binary, chosen)).toEqual(states);
});

it.each([false, true])('reads back every state of 3 neurons (binary: %s)', (binary) => {
  for (let number = 0; number < 27; number++) {
    const states = [1, 3, 9].map((place) => (Math.floor(number / place) % 3) - 1);
    expect(statesOf(readVector(vectorText(states, binary)), binary)).toEqual(states);
  }
});
