import { useCallback, useState } from 'react';

/** An element's content width in pixels, and the ref to give that element. */
export function useWidth(guess: number) {
  const [width, setWidth] = useState(guess);
  const ref = useCallback((element: Element | null) => {
    if (!element) return;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width > 0) setWidth(Math.floor(contentRect.width));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [width, ref] as const;
}
