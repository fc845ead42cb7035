import { useShow } from '../store/slide-show.ts';
import { onDemand } from '../ui/on-demand.tsx';
import { ExportButton } from '../views/export/export-button.tsx';
import { ImportButton } from '../views/import/import-button.tsx';
import { RecallView } from '../views/recall/recall-view.tsx';

const SLIDE_SHOWS = {
  present: onDemand(async () => (await import('../views/present/present-view.tsx')).PresentView),
  lessons: onDemand(async () => (await import('../views/lessons/lessons.tsx')).Lessons),
};

const MEMORY_ACTIONS = (
  <>
    <ImportButton />
    <ExportButton />
  </>
);

/** The Recall view or, in its place, Present or the lessons. */
export function RecallPage() {
  const show = useShow();
  if (!show) return <RecallView memoryActions={MEMORY_ACTIONS} />;
  const SlideShow = SLIDE_SHOWS[show];
  return <SlideShow />;
}
