import { Eraser } from 'lucide-react';
import { memo, use, useEffect, useLayoutEffect, useRef, useState, type PointerEvent } from 'react';
import { DIGIT_GRID, sameGrid } from '../../../engine/index.ts';
import { padWords } from '../../../i18n/en/pad.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { Appearance, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { holdPointer } from '../../../ui/grid/stroke.ts';
import { Hint, Row } from '../../../ui/layout.tsx';
import { useSize } from '../../../ui/use-width.ts';
import { clearInput } from '../../../workspace/edits/input.ts';
import { undamagedOf } from '../../../workspace/source.ts';
import { openHandwriting } from '../../../networks/input/handwriting.ts';
import styles from './pad.module.css';
import { penOn, sketches, startStroke } from './stroke.ts';

function Sheet() {
  const words = useWords(padWords);
  const { theme } = use(Appearance);
  const image = useWorkspace((workspace) => undamagedOf(workspace, 'image'));
  const [{ width, height }, measure] = useSize(200, 170);
  const canvas = useRef<HTMLCanvasElement>(null);
  const live = useRef<ReturnType<typeof startStroke>>(undefined);
  const [drawing, setDrawing] = useState(false);
  useEffect(() => () => live.current?.cancel(), []);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element || drawing) return;
    // Setting its size wipes it too.
    element.width = width * devicePixelRatio;
    element.height = height * devicePixelRatio;
    sketches.get(image)?.forEach(penOn(element));
  }, [image, drawing, width, height, theme]);

  function press(event: PointerEvent<HTMLCanvasElement>) {
    if (event.button !== 0 || !event.isPrimary) return;
    holdPointer(event);
    live.current?.end();
    live.current = startStroke(event.currentTarget, event.pointerId);
    live.current.add(event.nativeEvent);
    setDrawing(true);
  }
  function lift({ pointerId }: PointerEvent) {
    if (live.current?.pointerId !== pointerId) return;
    live.current.end();
    live.current = undefined;
    setDrawing(false);
  }
  return (
    <div ref={measure} className={styles.sheet}>
      {!drawing && !sketches.has(image) && <span aria-hidden>{words.prompt}</span>}
      <canvas
        ref={canvas}
        role="img"
        aria-label={words.name}
        onPointerDown={press}
        onPointerMove={({ pointerId, nativeEvent }) =>
          live.current?.pointerId === pointerId && live.current.add(nativeEvent)
        }
        onPointerUp={lift}
        onPointerCancel={lift}
      />
    </div>
  );
}

/** Takes a freehand drawing as the input. It fills the width that it is given. */
export const Pad = memo(function Pad() {
  const words = useWords(padWords);
  const coarse = useWorkspace(({ grid }) => sameGrid(grid, DIGIT_GRID));
  return (
    <div className={styles.pad}>
      <Sheet />
      <Button small icon={Eraser} onClick={() => edit(clearInput)}>
        {words.wipe}
      </Button>
      {coarse && (
        <Row className={styles.foot}>
          <Hint>{words.fewPixels}</Hint>
          <Button small onClick={() => void openHandwriting()}>
            {words.offer}
          </Button>
        </Row>
      )}
    </div>
  );
});
