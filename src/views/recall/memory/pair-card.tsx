import { ArrowUpToLine, Pencil, TriangleAlert } from 'lucide-react';
import { memo, useCallback } from 'react';
import type { Grid, Network } from '../../../engine/index.ts';
import { editingWords } from '../../../i18n/en/editing.ts';
import { formatNumber } from '../../../i18n/numbers.ts';
import { edit } from '../../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { brief } from '../../../ui/brief.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { imageLayout } from '../../../ui/grid/cells.ts';
import { CodeBits } from '../../../ui/grid/code-bits.tsx';
import { Picture } from '../../../ui/grid/picture.tsx';
import { PixelGrid } from '../../../ui/grid/pixel-grid.tsx';
import type { Paint } from '../../../ui/grid/use-painting.ts';
import { onDemand } from '../../../ui/on-demand.tsx';
import { Popover } from '../../../ui/popover.tsx';
import { startFromPair } from '../../../workspace/edits/input.ts';
import { paintPair } from '../../../workspace/edits/memory.ts';
import type { StoredPair } from '../../../workspace/workspace.ts';
import type { Light } from '../../../networks/sums/sum.ts';
import { setView } from '../../../networks/view-state.ts';
import { comesBack } from './comes-back.ts';
import styles from './memory.module.css';

const PairEditor = onDemand(async () => (await import('./pair-editor.tsx')).PairEditor);

/** A smaller share is rounded to 0, which has no sign. */
const SMALLEST_SHOWN = 0.005;

interface PairCardProps {
  index: number;
  pair: StoredPair;
  grid: Grid;
  /** A cell's side, where the image is drawn on in place. Without it, the card is a thumbnail. */
  pitch: number | null;
  /** The BAM, where it is that of this memory. */
  network?: Network;
  /** Whether to try the pair in it, and mark the card if it does not come back. */
  tried: boolean;
  withCodes: boolean;
  isSource: boolean;
  /** This pair's term in the sum on show, and the units of it that count. */
  share?: number;
  lit?: Light['stored'];
}

export const PairCard = memo(function PairCard(props: PairCardProps) {
  const { index, pair, grid, pitch, network, tried, withCodes, isSource, share, lit } = props;
  const language = useLanguage();
  const words = useWords(editingWords).memory;
  const paint = useCallback<Paint>(
    (units, value, stroke) => edit(paintPair(index, 'image', units, value), stroke),
    [index],
  );
  const number = index + 1;
  const layout = imageLayout(grid);
  const lost = tried && network?.sides.find((side) => comesBack(network, index, side) !== 'hit');
  const start = { label: words.startFrom(number), onClick: () => edit(startFromPair(index)) };
  const name = (
    <span className={styles.label} title={pair.label}>
      {brief(pair.label.trim()) || `#${number}`}
    </span>
  );
  const editor = {
    small: true,
    look: 'quiet',
    label: words.edit(number),
    className: styles.open,
    content: (close: () => void) => <PairEditor {...{ index, network }} onDone={close} />,
  } as const;

  return (
    <li className={styles.pair} aria-label={words.pair(number)} data-source={isSource || undefined}>
      {pitch ? (
        <>
          <div className={styles.line}>
            {name}
            {lost && network && (
              <Button
                small
                look="quiet"
                aria-haspopup="dialog"
                className={styles.warning}
                icon={TriangleAlert}
                label={words.staysAway[lost]}
                onClick={() =>
                  setView({ why: { network: network.kind, stored: { index, side: lost } } })
                }
              />
            )}
            <Button small look="quiet" icon={ArrowUpToLine} {...start} />
          </div>
          <PixelGrid
            label={words.imageOf(number)}
            {...{ grid, pitch }}
            values={pair.image}
            lit={lit?.image}
            marksOnly
            unnumbered
            onPaint={paint}
          />
          <Popover {...editor}>
            {withCodes ? <CodeBits code={pair.code} width={60} /> : <Pencil aria-hidden />}
          </Popover>
        </>
      ) : (
        <>
          <Button look="quiet" className={styles.thumbnail} {...start}>
            <Picture
              grid={layout}
              image={pair.image}
              size={layout.rows > 1 ? 44 : 112}
              lit={lit?.image}
            />
          </Button>
          <Popover {...editor} title={lost ? words.staysAway[lost] : words.edit(number)}>
            {lost && <TriangleAlert aria-hidden className={styles.warning} />}
            {name}
          </Popover>
        </>
      )}
      {share !== undefined && (
        <span className={styles.share} title={words.share}>
          {share >= SMALLEST_SHOWN && '+'}
          {formatNumber(language, share)}
        </span>
      )}
    </li>
  );
});
