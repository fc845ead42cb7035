import { roomForTests } from '../../course/solution/test-edits.ts';
import { LIMITS, sameGrid, type Grid } from '../../engine/index.ts';
import { importWords } from '../../i18n/en/import.ts';
import { edit, useWorkspace } from '../../store/workspace-store.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Hint, Message, Row } from '../../ui/layout.tsx';
import { LAB_LIMITS } from '../../workspace/lab-work.ts';
import { showsCodes } from '../../workspace/models.ts';
import type { Edit } from '../../workspace/workspace.ts';
import { announce, openProblem } from './finish.ts';
import styles from './import.module.css';
import { settingOffers } from './offers.ts';
import {
  added,
  asInput,
  asTests,
  codeWidthOf,
  drawingGrid,
  fitsGrid,
  isCode,
  isEncoded,
  lacksCodes,
  relabelled,
  replaced,
  sizeText,
  withoutTests,
} from './placing.ts';
import type { Proposal } from './proposals.ts';
import { useOffers } from './use-offers.tsx';

interface DestinationsProps {
  proposals: readonly Proposal[];
  grid: Grid;
  /** The preview is about to change, so nothing can be taken from it. */
  stale: boolean;
  onDone: () => void;
}

/** Where the patterns can go, and what will happen to them there. */
export function Destinations({ proposals, grid, stale, onDone }: DestinationsProps) {
  const words = useWords(importWords);
  const { faults } = useCommonWords();
  const workspace = useWorkspace();
  const stored = proposals.filter(({ use }) => use === 'store');
  const tests = proposals.filter(({ use }) => use === 'test');
  const [lone] = proposals.length === 1 ? proposals : tests;

  const offers = settingOffers(stored, tests.length > 0, workspace);
  const { checkboxes, withSettings } = useOffers(offers);

  const drawn = proposals.some((proposal) => !isEncoded(workspace, proposal));
  const foreign = drawn && workspace.encoder?.picture === null;
  const count = workspace.pairs.length + stored.length;
  const width = codeWidthOf(stored);
  const asCode = stored.length < 2 && lone !== undefined && isCode(workspace, lone);
  const otherGrid = drawn && !sameGrid(grid, drawingGrid(workspace));
  const canBeInput = (one: Proposal) => isCode(workspace, one) || fitsGrid(one, workspace.grid);
  const misfit =
    stored.find((one) => !fitsGrid(one, workspace.grid)) ?? tests.find((one) => !canBeInput(one));
  // Several files may have vectors of different lengths.
  const odd = [...stored, ...tests].find((one) => !one.isCodeTest && !fitsGrid(one, grid));
  const otherCodes = width !== undefined && width !== workspace.input.code.length;
  const replacing = foreign || otherGrid || otherCodes || count > LIMITS.pairs || tests.length > 0;
  const tooFewCodes = lacksCodes(stored);
  const unusable = stale || stored.length === 0 || tooFewCodes || odd !== undefined;
  const room = roomForTests(workspace);
  const newTests = stored.length === 0 ? tests : proposals.filter(({ use }) => use !== 'skip');
  const canTest = newTests.length > 0 && newTests.length <= room && newTests.every(canBeInput);
  const labels = relabelled(stored, workspace.pairs);
  const renamed = stored.findIndex(({ label }, p) => label !== labels[p]);
  const unknownCode = proposals.find(({ code }) => code?.includes(0));

  function finish(change: Edit, news?: { stored: number; tests: number }) {
    edit(change);
    if (news) announce(news);
    onDone();
  }

  function add() {
    const news = { stored: stored.length, tests: tests.length };
    finish((before) => withSettings(asTests(tests)(added(stored)(before))), news);
  }

  function replace() {
    const memory = replaced(stored, grid)(tests.length > 0 ? withoutTests(workspace) : workspace);
    openProblem(withSettings(asTests(tests)(memory)));
    announce({ stored: 0, tests: tests.length });
    onDone();
  }

  return (
    <>
      {proposals.some(({ image }) => image.includes(0)) && <Hint>{words.unknown}</Hint>}
      {unknownCode && <Message tone="caution">{words.unknownCode(unknownCode.label)}</Message>}
      {foreign && <Message tone="caution">{words.notPictures}</Message>}
      {odd && (
        <Message tone="caution">
          {words.oddSize(odd.label, sizeText(odd.grid), sizeText(grid))}
        </Message>
      )}
      {tooFewCodes && <Message tone="caution">{words.tooFewCodes}</Message>}
      {count > LIMITS.pairs && (
        <Message tone="caution">
          {faults['too-many-pairs']({ code: 'too-many-pairs', count, limit: LIMITS.pairs })}
        </Message>
      )}
      {tests.length > room && (
        <Message tone="caution">{words.testRoom(room, LAB_LIMITS.tests)}</Message>
      )}
      {!foreign && !asCode && !odd && misfit && (
        <Hint>{words.otherSize(sizeText(misfit.grid), sizeText(workspace.grid))}</Hint>
      )}
      {!foreign && !asCode && !misfit && (otherGrid || otherCodes || renamed >= 0) && (
        <Hint>
          {otherGrid && words.resampled(sizeText(drawingGrid(workspace)))}{' '}
          {otherCodes &&
            showsCodes(workspace.settings) &&
            words.recoded(workspace.input.code.length)}{' '}
          {renamed >= 0 && words.renamed(stored[renamed].label, labels[renamed])}
        </Hint>
      )}
      {tests.length > 0 && stored.length > 0 && <Hint>{words.setConventions}</Hint>}
      {checkboxes}
      <Row className={styles.actions}>
        <Button
          look={replacing ? undefined : 'primary'}
          disabled={unusable || foreign || !!misfit || count > LIMITS.pairs || tests.length > room}
          onClick={add}
        >
          {words.add}
        </Button>
        <Button
          look={replacing && !asCode && stored.length > 0 ? 'primary' : undefined}
          disabled={unusable || stored.length > LIMITS.pairs || tests.length > LAB_LIMITS.tests}
          onClick={replace}
        >
          {sameGrid(grid, workspace.grid) ? words.replace : words.replaceOn(sizeText(grid))}
        </Button>
        {lone && tests.length < 2 && (
          <Button
            look={asCode || stored.length === 0 ? 'primary' : undefined}
            disabled={stale || (foreign && !asCode) || !canBeInput(lone)}
            onClick={() => finish(asInput(lone))}
          >
            {words.toInput}
          </Button>
        )}
        {proposals.length > 1 && (stored.length === 0 || tests.length === 0) && (
          <Button
            look={stored.length === 0 && tests.length > 1 ? 'primary' : undefined}
            disabled={stale || foreign || !canTest}
            onClick={() => finish(asTests(newTests), { stored: 0, tests: newTests.length })}
          >
            {words.toTests}
          </Button>
        )}
      </Row>
    </>
  );
}
