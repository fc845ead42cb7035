import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { App } from '../../src/app/app.tsx';
import { paintInput } from '../../src/workspace/edits/input.ts';
import { edit } from '../../src/store/workspace-store.ts';

const fault = vi.hoisted(() => ({ on: false }));

vi.mock('../../src/networks/linked/step-cards.tsx', () => ({
  StepCards() {
    if (fault.on) throw new Error('a broken panel');
    return <p>The passes</p>;
  },
}));

test('a panel that throws gives a message and a retry, and the rest keeps working', async () => {
  render(<App />, { onCaughtError() {} });
  fault.on = true;
  act(() => edit(paintInput([3], 1)));
  const bam = within(screen.getByRole('region', { name: 'BAM' }));
  expect(await bam.findByRole('alert')).toHaveTextContent('Your work is intact');
  expect(bam.getByRole('status')).toHaveTextContent(/^2 /);

  fault.on = false;
  fireEvent.click(bam.getByRole('button', { name: 'Try again' }));
  expect(bam.getByText('The passes')).toBeInTheDocument();
  expect(bam.getByRole('status')).toHaveTextContent(/^2 /);
});
