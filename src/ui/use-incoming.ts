import { useEffectEvent, useLayoutEffect, useState } from 'react';
import type { Incoming } from '../formats/read-file.ts';

export type { Incoming };

const isField = (target: EventTarget | null) =>
  target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=range])');

function incomingOf(data: DataTransfer, target: EventTarget | null): Incoming | null {
  const files = [...data.files];
  const text = data.getData('text/plain');
  // Excel and Word put a picture of the selection beside its text; a file manager adds the names.
  const textFirst = files.length === 0 || (text !== '' && data.types.includes('text/html'));
  if (!textFirst)
    return { files, entries: [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []) };
  return text.trim() === '' || isField(target) ? null : { text };
}

/** Those who listen, in the order in which they appeared. The last, such as an open dialog, is served. */
const listeners: AbortController[] = [];

/**
 * Takes what is dropped or pasted anywhere on the page, except text that goes into a field.
 * Returns whether files are being dragged over the page.
 */
export function useIncoming(onIncoming: (incoming: Incoming) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const take = useEffectEvent((event: Event, data: DataTransfer | null) => {
    setDragging(false);
    const incoming = data && !event.defaultPrevented && incomingOf(data, event.target);
    if (!incoming) return;
    event.preventDefault();
    onIncoming(incoming);
  });

  useLayoutEffect(() => {
    const listening = new AbortController();
    listeners.push(listening);
    const on = <Type extends keyof DocumentEventMap>(
      type: Type,
      handle: (event: DocumentEventMap[Type]) => unknown,
    ) =>
      document.addEventListener(type, (event) => listeners.at(-1) === listening && handle(event), {
        signal: listening.signal,
      });
    const over = (event: DragEvent) => {
      const files = event.dataTransfer?.types.includes('Files') ?? false;
      if (files || !isField(event.target)) event.preventDefault();
      setDragging(files);
    };
    const leave = (event: DragEvent) => event.relatedTarget ?? setDragging(false);
    on('dragover', over);
    on('dragleave', leave);
    on('drop', (event) => take(event, event.dataTransfer));
    on('paste', (event) => take(event, event.clipboardData));
    return () => {
      listening.abort();
      listeners.splice(listeners.indexOf(listening), 1);
    };
  }, []);
  return dragging;
}
