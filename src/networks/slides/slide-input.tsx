import type { ComponentProps } from 'react';
import { Picture } from '../../ui/grid/picture.tsx';
import { pitchToFit } from '../../ui/grid/pixel-grid.tsx';
import { useSize } from '../../ui/use-width.ts';
import { originalOf } from '../../workspace/source.ts';
import { InputGrid, layoutOf } from '../input/input-grid.tsx';
import styles from './slide-input.module.css';

interface SlideInputProps extends Omit<ComponentProps<typeof InputGrid>, 'layer' | 'room'> {
  /** The side of a cell where there is room, in the app's pixels. */
  largestCell: number;
}

/** The input to draw on, as large as its parent allows. A saved frame has a picture in its place. */
export function SlideInput({ largestCell, ...props }: SlideInputProps) {
  const [{ width, height, zoom }, measure] = useSize(90, 150);
  const { input } = props.workspace;
  const grid = layoutOf(props.workspace, input.side);
  const room = { width, height, cell: largestCell * zoom };
  const pitch = pitchToFit(grid, width, height, room.cell);
  return (
    <div ref={measure} className={styles.input}>
      <div className={styles.forFile}>
        <Picture
          measured
          grid={grid}
          image={input[input.side]}
          against={originalOf(props.workspace, input.side)}
          size={pitch * Math.max(grid.rows, grid.cols)}
        />
      </div>
      <div data-unsaved>
        <InputGrid {...props} layer={input.side} room={room} />
      </div>
    </div>
  );
}
