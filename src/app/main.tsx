import '../ui/font.css';
import '../ui/theme.css';
import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { keepFocus } from './keep-focus.ts';
import { startKeeping } from './keeping/start.ts';
import { startRouting } from './routing.ts';

// Asked for now, the font usually arrives before the first layout, which is then done only once.
document.fonts.load("1em 'Inter Variable'", 'aε→').catch(() => {});

startKeeping();
startRouting();
keepFocus();

const root = document.getElementById('root');
// As a transition, the first render is done in slices, and holds up nothing else.
if (root)
  startTransition(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
