import '../jobs/runner/array-copies.ts';
import '../ui/font.css';
import '../ui/theme.css';
import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { speakPreferredLanguage } from '../store/preferences.ts';
import { App } from './app.tsx';
import { absorbDoubleClicks } from './double-click.ts';
import { keepFocus } from './keep-focus.ts';
import { startSaving } from './saved-work/start.ts';
import { startRouting } from './routing.ts';

async function start(root: Element): Promise<void> {
  // Asked for now, the font usually arrives before the first layout, which is then done only once.
  document.fonts.load("1em 'Inter Variable'", 'aε→').catch(() => {});
  startRouting();
  absorbDoubleClicks();
  keepFocus();
  // Saved work is on the first paint, and the example never flashes before it.
  await Promise.all([startSaving(), speakPreferredLanguage()]);
  // As a transition, the first render is done in slices, and holds up nothing else.
  startTransition(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
}

// In a browser that is too old, index.html has put a message in the root's place.
const root = document.getElementById('root');
if (root) void start(root);
