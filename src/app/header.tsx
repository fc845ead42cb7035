import { Redo2, Undo2 } from 'lucide-react';
import { memo } from 'react';
import { returnTo, useView, VIEWS } from '../store/navigation.ts';
import { redo, undo, useCanRedo, useCanUndo } from '../store/workspace-store.ts';
import { useCommonWords } from '../ui/appearance.ts';
import { Button } from '../ui/controls/button.tsx';
import { AppearanceMenu } from './appearance-menu.tsx';
import styles from './header.module.css';
import { FileActions } from './saved-work/file-actions.tsx';
import { HeaderNews } from './notices.tsx';
import { addressOf } from './routing.ts';

/** Out of sight until the first edit. Its room is kept, so that nothing moves then. */
function History() {
  const { shell } = useCommonWords();
  const [canUndo, canRedo] = [useCanUndo(), useCanRedo()];
  return (
    <div
      className={styles.history}
      style={{ visibility: canUndo || canRedo ? undefined : 'hidden' }}
    >
      <Button
        look="quiet"
        icon={Undo2}
        label={shell.undo}
        aria-disabled={!canUndo}
        onClick={undo}
      />
      <Button
        look="quiet"
        icon={Redo2}
        label={shell.redo}
        aria-disabled={!canRedo}
        onClick={redo}
      />
    </div>
  );
}

export const Header = memo(function Header() {
  const { shell, views } = useCommonWords();
  const current = useView();
  return (
    <header className={styles.header}>
      <h1>Recall Lab</h1>
      <nav aria-label={shell.views}>
        {VIEWS.map((view) => (
          <a
            key={view}
            href={addressOf(view)}
            aria-current={view === current ? 'page' : undefined}
            onClick={() => returnTo(view)}
          >
            {views[view]}
          </a>
        ))}
      </nav>
      <HeaderNews />
      <div className={styles.actions}>
        {/* The lecturer's page has its own, for the assignment. */}
        {current !== 'teaching' && (
          <>
            <History />
            <FileActions />
          </>
        )}
        <AppearanceMenu />
      </div>
    </header>
  );
});
