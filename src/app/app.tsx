import { useDeferredValue, useEffect, useLayoutEffect, type ComponentType } from 'react';
import { useView, type View } from '../store/navigation.ts';
import { usePreferences } from '../store/preferences.ts';
import { redo, undo, useWorkspace } from '../store/workspace-store.ts';
import { Appearance } from '../ui/appearance.ts';
import { NotationContext } from '../ui/grid/notation.ts';
import { Guard } from '../ui/guard.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { useUndoKeys } from '../ui/use-undo-keys.ts';
import { notationOf } from '../workspace/models.ts';
import styles from './app.module.css';
import { DropTarget } from './drop-target.tsx';
import { Header } from './header.tsx';
import { Notices } from './notices.tsx';
import { startOffline } from './offline.ts';
import { RecallPage } from './recall-page.tsx';
import { ScrollKeeper } from './scroll-keeper.tsx';
import { ViewGuard } from './view-guard.tsx';

const VIEW_COMPONENTS: Record<View, ComponentType> = {
  recall: RecallPage,
  robustness: onDemand(
    async () => (await import('../views/robustness/robustness-view.tsx')).RobustnessView,
  ),
  report: onDemand(
    async () => (await import('../views/lab-report/lab-report-view.tsx')).LabReportView,
  ),
  data: onDemand(async () => (await import('../views/data/data-view.tsx')).DataView),
  teaching: onDemand(
    async () => (await import('../views/teaching/teaching-view.tsx')).TeachingView,
  ),
};

export function App() {
  const preferences = usePreferences();
  // A whole view is rendered in slices, while the one before it stays on screen.
  const view = useDeferredValue(useView());
  const CurrentView = VIEW_COMPONENTS[view];
  const notation = useWorkspace(notationOf);
  useUndoKeys(undo, redo);
  useEffect(startOffline, []);
  // A subscription runs before the render, so a canvas that redraws finds the new theme's colours.
  useLayoutEffect(() => {
    const apply = ({ language, theme }: typeof preferences) => {
      document.documentElement.lang = language;
      document.documentElement.dataset.theme = theme;
    };
    apply(usePreferences.getState());
    return usePreferences.subscribe(apply);
  }, []);

  return (
    <Appearance value={preferences}>
      <div className={styles.app}>
        {/* It comes first, so that a view's own use of drops is served before it. */}
        <DropTarget />
        <Guard>
          <Header />
        </Guard>
        <main className={styles.main}>
          <ScrollKeeper view={view} />
          <ViewGuard key={view}>
            <NotationContext value={notation}>
              <CurrentView />
            </NotationContext>
          </ViewGuard>
          <Guard>
            <Notices />
          </Guard>
        </main>
      </div>
    </Appearance>
  );
}
