import {
  useCallback,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type PointerEvent,
  type SyntheticEvent,
} from 'react';
import { createPortal } from 'react-dom';
import { layerOf, placeBeside } from './floating.ts';
import styles from './overlay.module.css';

interface TooltipProps {
  id: string;
  anchor: Element;
  text: string;
  onClose: () => void;
}

/** Escape or a press elsewhere closes it. */
function Tooltip({ id, anchor, text, onClose }: TooltipProps) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const follow = () => ref.current && placeBeside(ref.current, anchor);
    follow();
    function onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'Escape') return;
      // The dialog or the slide show that the term stands in stays open.
      event.preventDefault();
      event.stopPropagation();
      onClose();
    }
    const onPress = ({ target }: Event) => anchor.contains(target as Node) || onClose();
    const closed = new AbortController();
    const options = { capture: true, signal: closed.signal };
    addEventListener('scroll', follow, options);
    addEventListener('pointerdown', onPress, options);
    addEventListener('keydown', onKeyDown, options);
    return () => closed.abort();
  }, [anchor, onClose]);

  return createPortal(
    <div ref={ref} id={id} role="tooltip" className={styles.tooltip}>
      {text}
    </div>,
    layerOf(anchor),
  );
}

/** A sentence about an element, on hover, tap or focus. Give the element `trigger`, and render `tooltip` beside it. */
export function useTooltip(text: string) {
  const id = useId();
  const [anchor, setAnchor] = useState<Element | null>(null);
  const close = useCallback(() => setAnchor(null), []);
  const open = ({ currentTarget }: SyntheticEvent) => setAnchor(currentTarget);
  return {
    trigger: {
      'aria-describedby': anchor ? id : undefined,
      // A finger that only scrolls the page enters and leaves too.
      onPointerEnter: (event: PointerEvent) => event.pointerType !== 'touch' && open(event),
      onPointerLeave: (event: PointerEvent) => event.pointerType !== 'touch' && close(),
      onClick: open,
      onFocus: open,
      onBlur: close,
    },
    tooltip: anchor && <Tooltip {...{ id, anchor, text }} onClose={close} />,
  };
}
