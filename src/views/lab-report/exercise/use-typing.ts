import { useCallback, useRef, useState, type ClipboardEvent, type KeyboardEvent } from 'react';
import { enter } from '../../../course/class-edits.ts';
import { placePasted, tablesOf, type PasteFault } from '../../../course/exercise.ts';
import type { Worksheet } from '../../../course/worksheet.ts';
import { detailOf, Fault, type FaultDetail } from '../../../engine/index.ts';
import { readNumberRows } from '../../../formats/text/number-rows.ts';
import { edit } from '../../../store/workspace-store.ts';
import type { Task } from '../../../workspace/classwork.ts';
import type { Typing } from '../../../lab/exercise/entry.tsx';

/** Many times what the largest task takes. */
const LONGEST_PASTE = 100_000;

const holdsSeveral = (text: string) => /\S\s+\S|[;[(]|,.*,/.test(text.trim());

const placeOf = (target: EventTarget) => Number((target as HTMLElement).dataset.at);

/** Typing, pasting and moving among the entries of a task, which are inside `box`. */
export function useTyping(worksheet: Worksheet, task: Task) {
  const box = useRef<HTMLDivElement>(null);
  const [fault, setFault] = useState<FaultDetail | null>(null);

  const tableAt = useCallback(
    (at: number) => tablesOf(worksheet, task).reduce((a, b) => (b.start <= at ? b : a)),
    [worksheet, task],
  );

  /** Goes to an entry, or `by` fields on from it. After the last comes the button that checks. */
  const focus = useCallback((at: number, by = 0) => {
    const stops = [...(box.current?.querySelectorAll<HTMLElement>('input, [type=submit]') ?? [])];
    const from = stops.findIndex((stop) => placeOf(stop) === at);
    if (from >= 0) stops[from + by]?.focus();
  }, []);

  const paste = useCallback(
    (at: number, text: string) => {
      const table = tableAt(at);
      try {
        if (text.length > LONGEST_PASTE) throw new Fault<PasteFault>({ code: 'paste-too-long' });
        const rows = readNumberRows(text, { part: table.part, pass: 0 }).map((row) => row.values);
        const placed = rows.length > 0 && placePasted(table, at, rows);
        const misfit = { count: rows.flat().length, rows: table.rows, cols: table.cols };
        if (!placed) throw new Fault<PasteFault>({ code: 'paste-misfit', ...misfit });
        const texts = [...placed].map(([to, value]) => [to, `${+value.toFixed(3)}`] as const);
        edit(enter(task, new Map(texts)));
        setFault(null);
      } catch (error) {
        setFault(detailOf(error));
      }
    },
    [task, tableAt],
  );

  const onType: Typing = useCallback(
    (at, text) => {
      // A phone's keyboard can insert the clipboard without a paste event.
      if (holdsSeveral(text) && text.trim().length > 3) return paste(at, text);
      setFault(null);
      if (text !== ' ') edit(enter(task, new Map([[at, text.trim()]])), `${task} ${at}`);
      if (text.endsWith(' ')) focus(at, 1);
    },
    [task, paste, focus],
  );

  function onPaste(event: ClipboardEvent) {
    const { target, clipboardData } = event;
    const text = clipboardData.getData('text/plain');
    if (!(target instanceof HTMLInputElement) || target.readOnly || !holdsSeveral(text)) return;
    event.preventDefault();
    paste(placeOf(target), text);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { target, key } = event;
    if (!(target instanceof HTMLInputElement) || event.shiftKey || event.altKey) return;
    const at = placeOf(target);
    const { cols } = tableAt(at);
    const moves: Partial<Record<string, [number, number] | false>> = {
      Enter: [at, 1],
      ArrowLeft: target.selectionStart === 0 && [at, -1],
      ArrowRight: target.selectionEnd === target.value.length && [at, 1],
      ArrowUp: [at - cols, 0],
      ArrowDown: [at + cols, 0],
    };
    const move = moves[key];
    if (!move) return;
    event.preventDefault();
    focus(...move);
  }

  return { fault, focus, onType, boxProps: { ref: box, onPaste, onKeyDown } };
}
