import type { Grid } from '../../../engine/index.ts';
import { edit } from '../../../store/workspace-store.ts';
import { Picture } from '../../../ui/grid/picture.tsx';
import { BUTTON_PITCH, PixelGrid, pitchToFit } from '../../../ui/grid/pixel-grid.tsx';
import type { Edit, Signs } from '../../../workspace/workspace.ts';
import { useIsClasswork } from '../../../lab/use-lab.ts';

const ROOM = { width: 148, height: 7 * BUTTON_PITCH };

interface EditorProps {
  label: string;
  grid: Grid;
  image: Signs;
  against?: Signs;
  /** The most that it may take, in pixels. */
  room?: typeof ROOM;
  change: (units: number[], value: number) => Edit;
}

/** An image that is drawn on in place, a stroke being one undo step. A lecturer's is only looked at. */
export function Editor({ label, grid, image, against, room = ROOM, change }: EditorProps) {
  if (useIsClasswork()) return <Picture {...{ label, grid, image, against }} size={112} />;
  return (
    <div data-editor>
      <PixelGrid
        {...{ label, grid, against }}
        values={image}
        pitch={pitchToFit(grid, room.width, room.height, BUTTON_PITCH)}
        onPaint={(units, value, stroke) => edit(change(units, value), stroke)}
      />
    </div>
  );
}
