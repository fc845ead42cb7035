import { sameVector } from '../../../engine/index.ts';
import { bitsOfStrokes } from '../../../formats/pictures/sketch.ts';
import type { Stroke } from '../../../formats/pictures/strokes.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { enterInput } from '../../../workspace/edits/input.ts';
import { undamagedOf } from '../../../workspace/source.ts';
import type { Signs } from '../../../workspace/workspace.ts';

/** Strokes are in these units across the pad, at any size. */
const WIDTH = 200;
const PEN = 7;

/**
 * The input follows the end of each stroke, and a long stroke once in this many milliseconds.
 * On a slow phone an update takes about a tenth of that, so the ink keeps up with the pen.
 */
const UPDATE_EVERY = 1000;

/** The strokes behind an undamaged input. Undo takes one off the pad, Damage leaves them, and any other edit wipes it. */
export const sketches = new WeakMap<Signs, readonly Stroke[]>();

/** Gives a function that inks a line on the canvas as it is now. */
export function penOn(canvas: HTMLCanvasElement) {
  const context = canvas.getContext('2d');
  const scale = canvas.width / WIDTH;
  const strokeStyle = getComputedStyle(canvas).color;
  return (points: Stroke): void => {
    if (!context) return;
    Object.assign(context, {
      strokeStyle,
      lineWidth: PEN * scale,
      lineCap: 'round',
      lineJoin: 'round',
    });
    context.beginPath();
    // A line of no length is not drawn, and a dot has to be.
    context.moveTo(points[0][0] * scale - 0.01, points[0][1] * scale);
    for (const [x, y] of points) context.lineTo(x * scale, y * scale);
    context.stroke();
  };
}

/** Follows one stroke, which is one undo step. Its ink goes straight to the canvas, with no render. */
export function startStroke(canvas: HTMLCanvasElement, pointerId: number) {
  const before = sketches.get(undamagedOf(useWorkspace.getState(), 'image')) ?? [];
  const box = canvas.getBoundingClientRect();
  const scale = WIDTH / box.width;
  const ink = penOn(canvas);
  const points: Stroke[number][] = [];
  let entered: Signs | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function cancel(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function enter(): void {
    cancel();
    const workspace = useWorkspace.getState();
    const strokes = [...before, [...points]];
    const bits = bitsOfStrokes(strokes, workspace);
    if (workspace.input.image !== entered || !sameVector(bits, entered)) {
      edit(enterInput('image', bits), points);
    }
    entered = useWorkspace.getState().input.image;
    sketches.set(entered, strokes);
  }

  return {
    pointerId,
    add(event: PointerEvent): void {
      const samples = event.getCoalescedEvents?.() ?? [];
      const from = Math.max(0, points.length - 1);
      for (const { clientX, clientY } of samples.length > 0 ? samples : [event]) {
        points.push([(clientX - box.left) * scale, (clientY - box.top) * scale]);
      }
      ink(points.slice(from));
      timer ??= setTimeout(enter, UPDATE_EVERY);
    },
    end: enter,
    cancel,
  };
}
