import { ArrowRight, TriangleAlert } from 'lucide-react';
import type { Box } from '../../formats/pictures/shades.ts';
import { importWords } from '../../i18n/en/import.ts';
import { useWords } from '../../ui/appearance.ts';
import { classes } from '../../ui/classes.ts';
import { Select } from '../../ui/controls/choice.tsx';
import { TextInput } from '../../ui/controls/field.tsx';
import { Pager, usePage } from '../../ui/controls/pager.tsx';
import { codeLayout } from '../../ui/grid/cells.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import { Heading } from '../../ui/layout.tsx';
import { MAX_LABEL_LENGTH } from '../../workspace/workspace.ts';
import styles from './import.module.css';
import { Cropper } from './cropper.tsx';
import { gridOf } from './placing.ts';
import { canBeStored, type Proposal, type Use } from './proposals.ts';
import { Shades, FittingSteps } from './fitting-steps.tsx';

interface PreviewProps {
  proposals: readonly Proposal[];
  crops: Readonly<Record<number, Box | undefined>>;
  /** False where no network that is shown has codes. */
  withCodes: boolean;
  onUse: (proposal: Proposal, use: Use) => void;
  onRename: (proposal: Proposal, label: string) => void;
  onCrop: (source: number, crop?: Box) => void;
}

const USES: readonly Use[] = ['store', 'test', 'skip'];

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
}: { proposal: Proposal } & Pick<PreviewProps, 'crops' | 'onCrop'>) {
  const { steps } = useWords(importWords);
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
      <FittingSteps
        steps={{
          [steps.cropped]: <Shades of={cropped} size={44} />,
          [steps.fitted]: <Shades of={{ ...grid, levels }} size={44} />,
          [steps.result]: <Picture {...{ grid, image, label }} size={44} />,
        }}
      />
    </>
  );
}

/** A card for each pattern that was read, with its label and its use. */
export function Preview({ proposals, withCodes, onUse, onRename, ...cropping }: PreviewProps) {
  const words = useWords(importWords);
  const pictures = proposals.some(({ result }) => result.view);
  const page = usePage(proposals.length, pictures ? 2 : 6);
  const several = proposals.length > 1 || proposals[0].isTest;
  const coded = withCodes ? proposals.filter(({ code }) => code).length : 0;
  const tests = proposals.length > 1 ? proposals.filter(({ use }) => use === 'test').length : 0;
  return (
    <>
      <Heading>
        <h3>
          <span role="status">{words.found(proposals.length, coded, tests)}</span>
        </h3>
        <Pager page={page} label={words.patterns} />
      </Heading>
      <ul className={classes(styles.cards, pictures && styles.pictures)}>
        {page.shown.map((p) => {
          const proposal = proposals[p];
          const { label, use, remarks } = proposal;
          return (
            <li key={p} data-use={several ? use : undefined}>
              {proposal.result.view ? (
                <Photo {...cropping} proposal={proposal} />
              ) : (
                <Pair proposal={withCodes ? proposal : { ...proposal, code: undefined }} />
              )}
              {remarks.length > 0 && (
                <span className={styles.doubt}>
                  <TriangleAlert aria-hidden /> {words.seeLine(remarks[0].line)}
                </span>
              )}
              <div className={styles.naming}>
                <TextInput
                  aria-label={words.label(p + 1)}
                  maxLength={MAX_LABEL_LENGTH}
                  value={label}
                  onChange={({ target }) => onRename(proposal, target.value)}
                />
                {several && (
                  <Select
                    small
                    label={words.use(label)}
                    value={use}
                    options={USES.map((value) => ({
                      value,
                      text: words.uses[value],
                      disabled: value === 'store' && !canBeStored(proposal),
                    }))}
                    onChange={(chosen) => onUse(proposal, chosen)}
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
