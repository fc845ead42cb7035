import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { expect, test } from 'vitest';
import { NumberField } from '../../src/ui/controls/field.tsx';

/** Shows a field, and returns the values that it has applied, after its first. */
function showField(first, props) {
  const applied = [first];
  function Owner() {
    const [value, setValue] = useState(first);
    const change = (next = null) => {
      applied.push(next);
      setValue(next);
    };
    const onClear = first === null ? change : undefined;
    return <NumberField label="n" value={value} onChange={change} onClear={onClear} {...props} />;
  }
  render(<Owner />);
  return applied;
}

const field = () => screen.getByRole('textbox');
const retype = (text) => userEvent.type(field(), `{Control>}a{/Control}${text}`);
const EPSILON = { min: 0.001, max: 1, digits: 3 };

test.each([
  [0.25, '1.5'],
  [null, '1.5'],
  [0.25, '0.5x'],
  [0.25, '{End}{Backspace>4/}1.5'],
])('a refused text leaves the value at %s: %s', async (first, text) => {
  const applied = showField(first, EPSILON);
  await retype(text);
  expect(screen.getByRole('alert')).toHaveTextContent('from 0.001 to 1');
  expect(applied.at(-1)).toBe(first);
});

test('a number is applied as it is typed, and a later mistake goes back to it', async () => {
  const applied = showField(0.25, EPSILON);
  await retype('0.5');
  expect(applied.at(-1)).toBe(0.5);
  await retype('1.5');
  expect(applied.at(-1)).toBe(0.5);
  await userEvent.keyboard('{Backspace}{Backspace}');
  expect(applied.at(-1)).toBe(1);
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a field that waits applies only the finished number', async () => {
  const applied = showField(3, { min: 1, max: 32, whenDone: true });
  await retype('16{Enter}');
  await retype('40{Enter}');
  expect(screen.getByRole('alert')).toBeVisible();
  await retype('12');
  await userEvent.tab();
  await userEvent.type(field(), '{ArrowUp}');
  expect(applied).toEqual([3, 16, 12, 13]);
});
