import { useState } from 'react';
import { LIMITS, sameGrid, type Grid } from '../../engine/index.ts';
import { importWords } from '../../i18n/en/import.ts';
import { notify } from '../../store/notices.ts';
import { openOwnWorkspace } from '../../store/open-workspace.ts';
import { edit, useWorkspace } from '../../store/workspace-store.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Checkbox } from '../../ui/controls/choice.tsx';
import { Hint, Message, Row } from '../../ui/layout.tsx';
import { changeConventions } from '../../workspace/edits/settings.ts';
import type { Edit } from '../../workspace/workspace.ts';
import { goToFrame } from '../../networks/view-state.ts';
import styles from './import.module.css';
import {
  added,
  asInput,
  codeWidthOf,
  drawingGrid,
  isCode,
  isEncoded,
  replaced,
  sizeText,
} from './placing.ts';
import { Preview, type CardProps } from './preview.tsx';
import type { Proposal } from './proposals.ts';

interface DestinationsProps extends Omit<CardProps, 'onInput' | 'input'> {
  proposals: readonly Proposal[];
  grid: Grid;
  /** The preview is about to change, so nothing can be taken from it. */
  stale: boolean;
  onDone: () => void;
}

/** The patterns that were read, and where they can go. */
export function Destinations({ proposals, grid, stale, onDone, ...cards }: DestinationsProps) {
  const words = useWords(importWords);
  const { faults } = useCommonWords();
  const workspace = useWorkspace();

  const [marked, mark] = useState<string>();
  // One of several patterns can be marked as the input, which goes in with the others.
  const input = proposals.length > 1 ? proposals.find(({ key }) => key === marked) : undefined;
  const isTaken = (proposal: Proposal) => proposal !== input && cards.isTaken(proposal);
  const taken = proposals.filter(isTaken);
  const [showBinary, setShowBinary] = useState(false);
  const offersBinary =
    workspace.settings.conventions.states === 'bipolar' &&
    taken.length > 0 &&
    taken.every(({ paper }) => paper === 0);
  const withInput =
    (memory: Edit): Edit =>
    (before) => {
      const stored = memory(before);
      const shown =
        offersBinary && showBinary ? changeConventions({ states: 'binary' })(stored) : stored;
      return input ? asInput(input)(shown) : shown;
    };
  const unknownCode = proposals.find(({ code }) => code?.includes(0));
  const drawn = proposals.some((proposal) => !isEncoded(workspace, proposal));
  const foreign = drawn && workspace.encoder?.picture === null;
  const count = workspace.pairs.length + taken.length;
  const width = codeWidthOf(taken);
  const lone = proposals.length === 1 ? proposals[0] : input;
  const asCode = proposals.length === 1 && lone !== undefined && isCode(workspace, lone);
  const otherGrid = drawn && !sameGrid(grid, drawingGrid(workspace));
  const otherCodes = width !== undefined && width !== workspace.input.code.length;
  const replacing = foreign || otherGrid || otherCodes || count > LIMITS.pairs;
  const unusable = stale || taken.length === 0;

  function add() {
    edit(withInput(added(taken)));
    notify({
      id: 'imported',
      tone: 'news',
      text: (language) => importWords(language).added(taken.length),
    });
    onDone();
  }

  function replace() {
    openOwnWorkspace(withInput(replaced(taken, grid))(workspace));
    goToFrame(0);
    onDone();
  }

  function toInput(proposal: Proposal) {
    edit(asInput(proposal));
    onDone();
  }

  return (
    <>
      <Preview
        {...cards}
        {...{ proposals, isTaken, input }}
        onInput={foreign ? undefined : ({ key }) => mark(key === marked ? undefined : key)}
      />
      {proposals.some(({ image }) => image.includes(0)) && (
        <Message tone="caution">{words.unknown}</Message>
      )}
      {unknownCode && <Message tone="caution">{words.unknownCode(unknownCode.label)}</Message>}
      {foreign && <Message tone="caution">{words.notPictures}</Message>}
      {count > LIMITS.pairs && (
        <Message tone="caution">
          {faults['too-many-pairs']({ code: 'too-many-pairs', count, limit: LIMITS.pairs })}
        </Message>
      )}
      {!foreign && !asCode && (otherGrid || otherCodes) && (
        <Hint>
          {otherGrid && words.resampled(sizeText(drawingGrid(workspace)))}{' '}
          {otherCodes && words.recoded(workspace.input.code.length)}
        </Hint>
      )}
      {offersBinary && (
        <Checkbox checked={showBinary} onChange={setShowBinary}>
          {words.showBinary}
        </Checkbox>
      )}
      <Row className={styles.actions}>
        <Button
          look={replacing ? undefined : 'primary'}
          disabled={unusable || foreign || count > LIMITS.pairs}
          onClick={add}
        >
          {words.add}
        </Button>
        <Button
          look={replacing && !asCode ? 'primary' : undefined}
          disabled={unusable || taken.length > LIMITS.pairs}
          onClick={replace}
        >
          {sameGrid(grid, workspace.grid) ? words.replace : words.replaceOn(sizeText(grid))}
        </Button>
        {lone && (
          <Button
            look={asCode ? 'primary' : undefined}
            disabled={stale || (foreign && !asCode)}
            onClick={() => toInput(lone)}
          >
            {words.toInput}
          </Button>
        )}
      </Row>
    </>
  );
}
