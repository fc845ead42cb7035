import { Plus, Settings2 } from 'lucide-react';
import { memo, useMemo, type CSSProperties, type ReactNode } from 'react';
import { LIMITS, sameVector, type Network } from '../../../engine/index.ts';
import { editingWords } from '../../../i18n/en/editing.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { brief } from '../../../ui/brief.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Pager, usePage } from '../../../ui/controls/pager.tsx';
import { BUTTON_PITCH } from '../../../ui/grid/pixel-grid.tsx';
import { Heading, Hint, Message } from '../../../ui/layout.tsx';
import { onDemand } from '../../../ui/on-demand.tsx';
import { imageLayout } from '../../../ui/grid/cells.ts';
import { Popover } from '../../../ui/popover.tsx';
import { rem, useSize } from '../../../ui/use-width.ts';
import { addPair } from '../../../workspace/edits/memory.ts';
import { showsCodes } from '../../../workspace/models.ts';
import type { Light } from '../../../networks/sums/sum.ts';
import { firstClash } from './clashes.ts';
import styles from './memory.module.css';
import { PairCard } from './pair-card.tsx';
import { PresetSelect } from './preset-select.tsx';

const MemoryForm = onDemand(async () => (await import('./memory-form.tsx')).MemoryForm);

const THUMBNAILS = 30;

/** About how wide a letter of a label is. Cards grow to show their labels whole. */
const LETTER_WIDTH = 10.5;

/** Images are drawn on in place while they take no more than this height, in cells. */
const ROOM_IN_CELLS = 15;

function Clash({ withCodes }: { withCodes: boolean }) {
  const words = useWords(editingWords).memory;
  const pairs = useWorkspace((workspace) => workspace.pairs);
  const clash = useMemo(() => firstClash(pairs, withCodes), [pairs, withCodes]);
  if (!clash) return null;
  const [a, b] = clash.pairs;
  const sameCode = !withCodes || sameVector(pairs[a].code, pairs[b].code);
  const kind = clash.layer === 'image' && sameCode ? 'both' : clash.layer;
  return <Message tone="caution">{words.clash[kind](a + 1, b + 1)}</Message>;
}

/** The stored pairs. `network` is the BAM, if it is shown, and may be that of the memory a few frames ago. */
export const MemoryCard = memo(function MemoryCard({
  network,
  light,
  actions,
}: {
  network?: Network;
  light?: Light;
  actions: ReactNode;
}) {
  const words = useWords(editingWords).memory;
  const grid = useWorkspace((workspace) => workspace.grid);
  const pairs = useWorkspace((workspace) => workspace.pairs);
  const source = useWorkspace(({ input }) =>
    input.source?.kind === 'pair' ? input.source.index : -1,
  );
  const withCodes = useWorkspace(({ settings }) => showsCodes(settings));
  const [{ width, zoom }, measure] = useSize(268);
  const page = usePage(pairs.length, THUMBNAILS);
  const pitch = Math.round(BUTTON_PITCH * zoom);
  const labelWidth = Math.max(0, ...pairs.map(({ label }) => brief(label).length)) * LETTER_WIDTH;
  const cardWidth = Math.max(Math.max(3, grid.cols) * pitch, (labelWidth + BUTTON_PITCH) * zoom);
  const across = Math.floor((width + 4 * zoom) / (cardWidth + 14 * zoom));
  const inPlace = across > 0 && Math.ceil(pairs.length / across) * (grid.rows + 2) <= ROOM_IN_CELLS;
  const current = network?.memory.pairs.length === pairs.length ? network : undefined;
  // Several images of one class share a code, which can bring back only one of them. That is no fault.
  const tried = useMemo(
    () =>
      new Set(pairs.map(({ label }) => label)).size === pairs.length && pairs.length <= THUMBNAILS,
    [pairs],
  );
  const full = pairs.length >= LIMITS.pairs;

  function add() {
    edit(addPair);
    page.turnTo(pairs.length);
  }

  return (
    <section aria-label={words.title} className={styles.card}>
      <Heading>
        <h2>{words.title}</h2>
        <Button small icon={Plus} disabled={full} onClick={add}>
          {withCodes ? words.add : words.addImage}
        </Button>
        <Popover
          small
          look="quiet"
          icon={Settings2}
          label={withCodes ? words.settings : words.settingsWithoutCodes}
          content={(close) => <MemoryForm onDone={close} />}
        />
      </Heading>
      <PresetSelect />
      {pairs.length === 0 && <Hint>{words.empty}</Hint>}
      <ul
        ref={measure}
        className={styles.pairs}
        data-thumbnails={inPlace ? undefined : imageLayout(grid).rows}
        style={{ '--label': rem(labelWidth) } as CSSProperties}
      >
        {page.shown.map((index) => {
          const share = light?.pairs?.[index];
          return (
            <PairCard
              key={index}
              {...{ index, grid, tried, share, withCodes }}
              pair={pairs[index]}
              pitch={inPlace ? pitch : null}
              network={current}
              isSource={index === source}
              lit={share === undefined ? undefined : light?.stored}
            />
          );
        })}
      </ul>
      <Pager page={page} label={words.title} />
      {full && <Hint>{words.full(LIMITS.pairs)}</Hint>}
      <Clash withCodes={withCodes} />
      <div className={styles.foot}>{actions}</div>
    </section>
  );
});
