import type { NetworkKind } from '../../engine/index.ts';
import type { GivenNumbers } from '../../formats/text/given.ts';
import { importWords } from '../../i18n/en/import.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Hint, Message, Row } from '../../ui/layout.tsx';
import { setActivations, setGivenWeights } from '../../workspace/edits/given.ts';
import { showNetworks } from '../../workspace/edits/networks.ts';
import { emptyMemory } from '../../workspace/edits/pair-list.ts';
import { resize } from '../../workspace/edits/rewrite.ts';
import { LAB_LIMITS } from '../../workspace/lab-work.ts';
import type { Edit } from '../../workspace/workspace.ts';
import { announce, openProblem } from './finish.ts';
import styles from './import.module.css';
import { statesOffers } from './offers.ts';
import { asTests, replaced, withoutTests } from './placing.ts';
import type { Proposal } from './proposals.ts';
import { useOffers } from './use-offers.tsx';

interface GivenProps {
  given: GivenNumbers;
  proposals: readonly Proposal[];
  stale: boolean;
  onDone: () => void;
}

/** A problem that gives its weight matrix or MAXNET's activations, and the button that opens it. */
export function GivenProblem({
  given: { weights, activations },
  proposals,
  stale,
  onDone,
}: GivenProps) {
  const language = useLanguage();
  const { given: words, setConventions } = useWords(importWords);
  const stored = proposals.filter(({ use }) => use === 'store');
  const tests = proposals.filter(({ use }) => use === 'test').slice(0, LAB_LIMITS.tests);
  const rows = weights ?? [activations!];
  const workspace = useWorkspace();

  // With given weights, the states decide every number, so the text's own are always the usual choice.
  const offers = weights ? statesOffers([...stored, ...tests], workspace) : [];
  const { checkboxes, withSettings } = useOffers(offers.map((one) => ({ ...one, isUsual: true })));

  const isImage = ({ image }: Proposal) => image.length === rows.length;
  const isTestCode = ({ image, grid, use }: Proposal) =>
    use === 'test' && grid.rows === 1 && image.length === rows[0].length;
  const misfit = weights && [...stored, ...tests].find((one) => !isImage(one) && !isTestCode(one));
  const disabled = stale || misfit !== undefined;

  function open(kind: NetworkKind, setNumbers: Edit) {
    const grid = tests.find((one) => !weights || isImage(one))?.grid ?? workspace.grid;
    const memory =
      stored.length > 0 ? [replaced(stored, stored[0].grid)] : [emptyMemory, resize(grid)];
    const steps = [showNetworks([kind]), ...memory, withoutTests, setNumbers, asTests(tests)];
    openProblem(withSettings(steps.reduce((before, step) => step(before), workspace)));
    announce({ stored: 0, tests: tests.length });
    onDone();
  }

  const isSquare = rows.length === rows[0].length;
  return (
    <>
      <h3>{weights ? words.weights(rows.length, rows[0].length) : words.activations}</h3>
      <code className={styles.excerpt}>
        {rows
          .map((row) => row.map((value) => formatNumber(language, value, 3).padStart(7)).join(''))
          .join('\n')}
      </code>
      <Hint>
        {weights && words.meaning} {words.replaces} {setConventions}
      </Hint>
      {misfit && (
        <Message tone="problem">
          {words.misfit(misfit.label, misfit.image.length, rows.length)}
        </Message>
      )}
      {checkboxes}
      <Row>
        {weights && isSquare && (
          <Button
            look="primary"
            disabled={disabled}
            onClick={() => open('hopfield', setGivenWeights('hopfield', weights))}
          >
            {words.toHopfield}
          </Button>
        )}
        {weights && (
          <Button
            look={isSquare ? undefined : 'primary'}
            disabled={disabled}
            onClick={() => open('bam', setGivenWeights('bam', weights))}
          >
            {words.toBam}
          </Button>
        )}
        {activations && (
          <Button
            look="primary"
            disabled={disabled}
            onClick={() => open('hamming', setActivations(activations))}
          >
            {words.toMaxnet}
          </Button>
        )}
      </Row>
    </>
  );
}
