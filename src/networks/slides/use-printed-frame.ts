import { useEffectEvent, useLayoutEffect, useRef } from 'react';

export const SVG_TYPE = 'image/svg+xml';

/**
 * The drawings are laid out for the window and cannot follow a page, so the saved frame is printed
 * in their place. Returns the ref of the element that holds it while the page is printed.
 */
export function usePrintedFrame(frameFile: () => string) {
  const paper = useRef<HTMLDivElement>(null);
  const print = useEffectEvent(() => {
    const { documentElement } = new DOMParser().parseFromString(frameFile(), SVG_TYPE);
    paper.current?.replaceChildren(documentElement);
  });
  useLayoutEffect(() => {
    const clear = () => paper.current?.replaceChildren();
    addEventListener('beforeprint', print);
    addEventListener('afterprint', clear);
    return () => {
      removeEventListener('beforeprint', print);
      removeEventListener('afterprint', clear);
    };
  }, []);
  return paper;
}
