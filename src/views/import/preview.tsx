import { ArrowRight, LogIn } from 'lucide-react';
import type { Box } from '../../formats/pictures/shades.ts';
import { importWords } from '../../i18n/en/import.ts';
import { useWords } from '../../ui/appearance.ts';
import { classes } from '../../ui/classes.ts';
import { Button } from '../../ui/controls/button.tsx';
import { TextInput } from '../../ui/controls/field.tsx';
import { Pager, usePage } from '../../ui/controls/pager.tsx';
import { codeLayout } from '../../ui/grid/cells.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import { Heading } from '../../ui/layout.tsx';
import { MAX_LABEL_LENGTH } from '../../workspace/workspace.ts';
import styles from './import.module.css';
import { Cropper } from './cropper.tsx';
import { gridOf } from './placing.ts';
import { canBeStored, type Proposal } from './proposals.ts';
import { Shades, Stages } from './stages.tsx';

export interface CardProps {
  crops: Readonly<Record<number, Box | undefined>>;
  /** Whether a pattern goes into the memory. */
  isTaken: (proposal: Proposal) => boolean;
  onTake: (proposal: Proposal, taken: boolean) => void;
  onRename: (proposal: Proposal, label: string) => void;
  onCrop: (source: number, crop?: Box) => void;
  /** The one that is marked as the input. */
  input?: Proposal;
  onInput?: (proposal: Proposal) => void;
}

function Pair({ proposal: { grid, image, label, code, reading } }: { proposal: Proposal }) {
  const words = useWords(importWords);
  const layout = code && (reading.codeGrid ? gridOf(reading.codeGrid) : codeLayout(code.length, 8));
  return (
    <div className={styles.pair} data-flat={grid.rows === 1 || undefined}>
      <Picture
        {...{ grid, image, label }}
        size={grid.rows === 1 ? Math.min(112, 14 * grid.cols) : 70}
      />
      {code && layout && (
        <>
          <ArrowRight aria-hidden />
          <Picture
            grid={layout}
            image={code}
            size={Math.min(48, 12 * Math.max(layout.rows, layout.cols))}
            label={words.code(code.map((bit) => (bit === 0 ? '?' : Number(bit > 0))).join(''))}
          />
        </>
      )}
    </div>
  );
}

function Photo({
  proposal,
  crops,
  onCrop,
}: { proposal: Proposal } & Pick<CardProps, 'crops' | 'onCrop'>) {
  const { stages } = useWords(importWords);
  const { grid, image, label, source, reading, result } = proposal;
  const { found, cropped, levels } = reading.fitted!;
  return (
    <>
      <Cropper
        view={result.view!}
        found={found}
        crop={crops[source]}
        onCrop={(crop) => onCrop(source, crop)}
      />
      <Stages
        stages={{
          [stages.cropped]: <Shades of={cropped} size={44} />,
          [stages.fitted]: <Shades of={{ ...grid, levels }} size={44} />,
          [stages.result]: <Picture {...{ grid, image, label }} size={44} />,
        }}
      />
    </>
  );
}

export function Preview({ proposals, ...cards }: CardProps & { proposals: readonly Proposal[] }) {
  const { isTaken, onTake, onRename, input, onInput } = cards;
  const words = useWords(importWords);
  const pictures = proposals.some(({ result }) => result.view);
  const page = usePage(proposals.length, pictures ? 2 : 6);
  const several = proposals.length > 1;
  return (
    <>
      <Heading>
        <h3 role="status">
          {words.found(proposals.length, proposals.filter(({ code }) => code).length)}
        </h3>
        <Pager page={page} label={words.patterns} />
      </Heading>
      <ul className={classes(styles.cards, pictures && styles.pictures)}>
        {page.shown.map((p) => {
          const proposal = proposals[p];
          return (
            <li
              key={p}
              data-left={(several && !isTaken(proposal) && proposal !== input) || undefined}
            >
              {proposal.result.view ? (
                <Photo {...cards} proposal={proposal} />
              ) : (
                <Pair proposal={proposal} />
              )}
              <div className={styles.naming}>
                {several && (
                  <input
                    type="checkbox"
                    aria-label={words.take(proposal.label)}
                    title={words.take(proposal.label)}
                    checked={isTaken(proposal)}
                    disabled={!canBeStored(proposal) || proposal === input}
                    onChange={({ target }) => onTake(proposal, target.checked)}
                  />
                )}
                <TextInput
                  aria-label={words.label(p + 1)}
                  maxLength={MAX_LABEL_LENGTH}
                  value={proposal.label}
                  onChange={({ target }) => onRename(proposal, target.value)}
                />
                {onInput && several && (
                  <Button
                    look={proposal === input ? undefined : 'quiet'}
                    aria-pressed={proposal === input}
                    icon={LogIn}
                    label={words.toInputOne(proposal.label)}
                    onClick={() => onInput(proposal)}
                  />
                )}
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
