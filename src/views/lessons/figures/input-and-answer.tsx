import type { Vector } from '../../../engine/index.ts';
import { lessonWords } from '../../../i18n/lessons/index.ts';
import { useWords } from '../../../ui/appearance.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import type { Change } from '../step.ts';
import { inputTile } from './tile.tsx';
import { Tiles } from './tiles.tsx';

interface InputAndAnswerProps {
  workspace: Workspace;
  change: Change<Workspace>;
  /** `null` until it is revealed. */
  image: Vector | null;
}

/** What is stored, the input to draw on, and what comes back. */
export function InputAndAnswer({ workspace, change, image }: InputAndAnswerProps) {
  const { tiles } = useWords(lessonWords);
  const row = [
    inputTile(tiles.input, workspace, change),
    { sign: '→', title: tiles.answer, image },
  ];
  return <Tiles shelf={workspace.pairs} rows={[row]} />;
}
