import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { recallWords } from '../../i18n/en/recall.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { TRAVEL_MS } from '../diagram/signals.tsx';
import styles from './playback.module.css';

const QUICKEST_MS = 100;

export interface Timeline {
  readonly at: number;
  readonly length: number;
  /** With `play`, the frame's signals travel first. */
  readonly go: (at: number, play: boolean) => void;
}

/** Plays a timeline at `stepMs` a frame, or faster where the whole would take more than some 16 frames' time. */
export function usePlayer({ at, length, go }: Timeline, stepMs: number) {
  const last = length - 1;
  const [playing, setPlaying] = useState(false);
  if (playing && at >= last) setPlaying(false);
  const wait = Math.max(QUICKEST_MS, Math.min(stepMs, (16 * stepMs) / last));
  const stride = Math.max(1, Math.round((last * wait) / (16 * stepMs)));
  const advance = useEffectEvent(() => go(Math.min(last, at + stride), wait > TRAVEL_MS));
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(advance, wait);
    return () => clearTimeout(timer);
  }, [playing, at, wait]);

  return {
    playing,
    at,
    last,
    jump(this: void, to: number) {
      setPlaying(false);
      if (to >= 0 && to <= last) go(to, to === at + 1);
    },
    toggle(this: void) {
      if (!playing) go(at === last ? 0 : at, at === 0 || at === last);
      setPlaying(!playing);
    },
  };
}

export type Player = ReturnType<typeof usePlayer>;

/** Back, Play and on. A button at the end of its range stays focusable, so that the keyboard keeps its place. */
export function PlayButtons({ player: { playing, at, last, jump, toggle } }: { player: Player }) {
  const words = useWords(recallWords).playback;
  return (
    <div role="group" aria-label={words.label} className={styles.playButtons}>
      <Button
        icon={ChevronLeft}
        label={words.previous}
        aria-disabled={at === 0}
        onClick={() => jump(at - 1)}
      />
      <Button look="primary" className={styles.play} icon={playing ? Pause : Play} onClick={toggle}>
        {playing ? words.pause : words.play}
      </Button>
      <Button
        icon={ChevronRight}
        label={words.next}
        aria-disabled={at === last}
        onClick={() => jump(at + 1)}
      />
    </div>
  );
}
