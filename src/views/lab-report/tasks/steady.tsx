import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Stack } from '../../../ui/layout.tsx';

/** Keeps its height while its results are being redone, so that no grid moves from under a stroke. */
export function Steady(props: { busy: boolean; className?: string; children: ReactNode }) {
  const { busy, className, children } = props;
  const ref = useRef<HTMLDivElement>(null);
  const height = useRef(0);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    element.style.minHeight = busy ? `${height.current}px` : '';
    if (busy) return;
    const observer = new ResizeObserver(() => (height.current = element.offsetHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, [busy]);
  return (
    <Stack ref={ref} className={className} aria-busy={busy}>
      {children}
    </Stack>
  );
}
