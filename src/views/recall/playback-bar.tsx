import { memo } from 'react';
import { recallWords } from '../../i18n/en/recall.ts';
import { useWords } from '../../ui/appearance.ts';
import { useKeys } from '../../ui/use-keys.ts';
import { PlayButtons, usePlayer } from '../../networks/playback/playback.tsx';
import styles from './recall.module.css';
import { goToFrame, useViewState } from '../../networks/view-state.ts';

const STEP_MS = 1300;

/** On a phone the networks are out of sight, so a step brings the first of them up. */
function go(at: number, play: boolean): void {
  const first = document.querySelector('[data-network]');
  if (first && first.getBoundingClientRect().top > innerHeight / 2) first.scrollIntoView();
  goToFrame(at, play);
}

/** Moves every panel along its trace. `length` is that of the longest. */
export const PlaybackBar = memo(function PlaybackBar({ length }: { length: number }) {
  const words = useWords(recallWords).playback;
  const at = useViewState((view) => Math.min(view.at, length - 1));
  const player = usePlayer({ at, length, go }, STEP_MS);

  // By the key's place, which is the same on a Cyrillic layout.
  useKeys((event) => {
    const move = { Comma: -1, Period: 1 }[event.code];
    if (!move || !event.altKey || event.ctrlKey) return;
    if ((event.target as Element).closest('input[type=text], textarea, dialog')) return;
    event.preventDefault();
    player.jump(at + move);
  });

  return (
    <div className={styles.playback}>
      <PlayButtons player={player} />
      <input
        type="range"
        aria-label={words.step}
        min={1}
        max={length}
        value={at + 1}
        onChange={({ target }) => player.jump(target.valueAsNumber - 1)}
      />
      <span className={styles.place}>{words.place(at + 1, length)}</span>
    </div>
  );
});
