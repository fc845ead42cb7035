import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { edit } from '../../src/store/workspace-store.ts';
import { replaceMemory } from '../../src/workspace/edits/replace-memory.ts';
import { pixel, region, settle, withRecallView } from '../support/recall-view.tsx';

withRecallView();

test('a long plain vector is wrapped into rows, and can still be typed', async () => {
  const patterns = [{ label: 'A', image: Array(13).fill(1) }];
  act(() => edit(replaceMemory({ grid: { rows: 1, cols: 13, depth: 1 }, patterns })));
  await settle();
  expect(within(screen.getByRole('grid', { name: 'Input' })).getAllByRole('row')).toHaveLength(4);
  const value = `${'1 '.repeat(12)}-1`;
  fireEvent.change(region('Input').getByRole('textbox'), { target: { value } });
  await settle();
  expect(pixel(12)).toHaveAttribute('aria-pressed', 'true');
  expect(pixel(13)).toHaveAttribute('aria-pressed', 'false');
});
