import { act, renderHook } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { useAfterPause } from '../../src/ui/use-after-pause.ts';

afterEach(() => vi.useRealTimers());

/** What the hook gives after each value, which comes so many milliseconds after the one before. */
function shownAfter(changes, enabled) {
  vi.useFakeTimers();
  const hook = renderHook((value) => useAfterPause(value, enabled), { initialProps: 'start' });
  return changes.map(([ms, value]) => {
    act(() => void vi.advanceTimersByTime(ms));
    hook.rerender(value);
    return hook.result.current;
  });
}

const STROKE = [
  [0, 'a'],
  [60, 'b'],
  [60, 'c'],
  [100, 'c'],
  [0, 'd'],
];

test('the first change of a stroke shows at once, and the last when the stroke pauses', () => {
  expect(shownAfter(STROKE, true)).toEqual(['a', 'a', 'a', 'c', 'd']);
});

test('where it is not enabled, every change shows', () => {
  expect(shownAfter(STROKE, false)).toEqual(['a', 'b', 'c', 'c', 'd']);
});
