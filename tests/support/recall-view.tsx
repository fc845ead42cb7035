import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, vi } from 'vitest';
import { App } from '../../src/app/app.tsx';
import { usePreferences } from '../../src/store/preferences.ts';
import { resetWorkspace } from '../../src/store/workspace-store.ts';
import { useViewState } from '../../src/networks/view-state.ts';
import { FIRST_WORKSPACE } from '../../src/workspace/presets.ts';
import { press } from './press.ts';

/** Lets the workings, the signals and whatever loads on demand catch up. */
export async function settle() {
  for (let round = 0; round < 3; round++) {
    await act(async () => {
      await vi.dynamicImportSettled();
      await vi.advanceTimersByTimeAsync(1000);
    });
  }
}

/** Each test starts on the first screen, on a clock that `settle` winds on, with room for diagrams. */
export function withRecallView() {
  beforeEach(() => {
    vi.useFakeTimers({
      shouldAdvanceTime: true,
      toFake: [
        'setTimeout',
        'clearTimeout',
        'requestAnimationFrame',
        'cancelAnimationFrame',
        'performance',
      ],
    });
    vi.stubGlobal(
      'ResizeObserver',
      class {
        constructor(report) {
          this.observe = (target) =>
            target.matches('[data-room]') &&
            report([{ target, contentRect: { width: 600, height: 400 } }]);
        }
        unobserve() {}
        disconnect() {}
      },
    );
    history.replaceState(null, '');
    resetWorkspace(FIRST_WORKSPACE);
    useViewState.setState(useViewState.getInitialState());
    usePreferences.setState({ language: 'en' });
    render(<App />);
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
}

export const panel = (name) => screen.getByRole('region', { name });
export const region = (name) => within(panel(name));
export const status = (name) => region(name).getByRole('status');
export const pixel = (number) =>
  within(screen.getByRole('grid', { name: 'Input' })).getByLabelText(`Pixel ${number}`);

/** Presses a button inside the popover that another opens. */
export async function pressIn(popover, name) {
  press(popover);
  await settle();
  press(name);
  await settle();
}

export async function choosePreset(name) {
  const select = screen.getByRole('combobox', { name: 'Preset' });
  fireEvent.change(select, { target: { value: within(select).getByText(name).value } });
  await settle();
}

/** A number or a sign as the page prints it. */
export function read(element) {
  const text = element.textContent.replaceAll('−', '-').replace('½', '0.5');
  return { '+': 1, '-': -1 }[text] ?? (text === '' ? null : Number(text));
}
