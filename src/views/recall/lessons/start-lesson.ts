import { withLesson, type LessonName } from '../../../lab/lessons.ts';
import { openWorkspace } from '../../../store/open-workspace.ts';
import { setView, useViewState } from '../view-state.ts';

export function startLesson(lesson: LessonName): void {
  openWorkspace((workspace) => withLesson(workspace, lesson));
  setView({ ...useViewState.getInitialState(), lesson });
  scrollTo(0, 0);
}
