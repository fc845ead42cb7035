import { ExternalLink } from 'lucide-react';
import type { Worksheet } from '../../../course/worksheet.ts';
import { setUpAsAssigned } from '../../../course/edits.ts';
import type { Check } from '../../../course/results.ts';
import { wordingOf } from '../../../course/wording.ts';
import { distance, OTHER_LAYER, type Bam, type Layer, type Vector } from '../../../engine/index.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { openInRecall } from '../../../store/navigation.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { CodeBits } from '../../../ui/grid/code-bits.tsx';
import { Picture } from '../../../ui/grid/picture.tsx';
import { Hint, Row } from '../../../ui/layout.tsx';
import { setInput } from '../../../workspace/edits/input.ts';
import type { Source } from '../../../workspace/workspace.ts';
import { OutcomeBadge } from '../../../lab/outcome-badge.tsx';
import styles from './tasks.module.css';

function sourceOf({ distortions }: Worksheet, { kind, index }: Check): Source {
  if (kind !== 'distorted') return { kind: 'pair', index };
  const { pair, label, original } = distortions[index];
  return pair === null
    ? { kind: 'pattern', label, image: original }
    : { kind: 'pair', index: pair };
}

/** One recall: the first pass, where it settles, and why, if that is not where it should. */
export function Result({
  worksheet,
  network,
  check,
}: {
  worksheet: Worksheet;
  network: Bam;
  check: Check;
}) {
  const words = useWords(labWords).checks;
  const say = wordingOf(useLanguage(), worksheet);
  const { side, probe, ending, outcome, meant } = check;
  const net = say.net(OTHER_LAYER[side], network.links[side].net(network.neuron.signals(probe)));
  const wanted = worksheet.pairs[meant[0]]?.image;
  // A few wrong pixels are dotted. Many dots would hide the picture.
  const nearly = (image: Vector) =>
    outcome !== 'hit' && wanted && distance(image, wanted) <= wanted.length / 4 ? wanted : null;
  const state = (layer: Layer, vector: Vector | null) =>
    vector &&
    (layer === 'code' ? (
      <CodeBits code={vector} />
    ) : (
      <Picture grid={worksheet.grid} image={vector} against={nearly(vector)} size={45} />
    ));
  const open = () =>
    openInRecall(setUpAsAssigned(worksheet), setInput(side, probe, sourceOf(worksheet, check)));

  return (
    <div role="group" aria-label={say.subject(check)} className={styles.result}>
      <Row className={styles.subject}>
        {check.kind !== 'distorted' && <h4>{say.subject(check)}</h4>}
        <OutcomeBadge outcome={side === 'code' && outcome === 'code-only' ? 'miss' : outcome}>
          {say.outcome(check)}
        </OutcomeBadge>
        <Button
          small
          look="quiet"
          icon={ExternalLink}
          label={words.open(say.subject(check))}
          onClick={open}
        />
      </Row>
      <div className={styles.step}>
        {state(OTHER_LAYER[side], check.first)}
        <div>
          {words.first}: {say.first(check)}
          <Hint>net = {net}</Hint>
        </div>
      </div>
      <div className={styles.step}>
        {state('image', ending.image)}
        <div>
          {words.settled}: {say.settled(check)}
          <Hint>{words.passes(check.passes)}</Hint>
        </div>
      </div>
      {check.causes.length > 0 && <p className={styles.causes}>{say.causes(check).join(' ')}</p>}
    </div>
  );
}
