import { useEffect, useId, useState } from 'react';
import { detailOf, fromWritten, written, type FaultDetail } from '../../../engine/index.ts';
import {
  hasAmbiguousZero,
  readVector,
  statesOf,
  vectorText,
  type TypedVector,
  type ZeroMeaning,
} from '../../../formats/text/vector.ts';
import { readingWords } from '../../../i18n/en/reading.ts';
import { wordFault } from '../../../i18n/faults.ts';
import { setView } from '../../../networks/view-state.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../../ui/appearance.ts';
import { optionsOf, Segmented } from '../../../ui/controls/choice.tsx';
import { TextInput } from '../../../ui/controls/field.tsx';
import { useNotation } from '../../../ui/grid/notation.ts';
import { Hint } from '../../../ui/layout.tsx';
import { typeInput } from '../../../workspace/edits/input.ts';
import type { Signs } from '../../../workspace/workspace.ts';

/** What has been typed. It stays on show until the input or its notation changes from outside. */
interface Draft {
  readonly text: string;
  readonly typed?: TypedVector;
  readonly fault?: FaultDetail;
  readonly zero?: ZeroMeaning;
  /** Whether the text has become the input. */
  readonly entered: boolean;
  readonly probe: Signs;
  readonly binary: boolean;
}

function read(text: string): Pick<Draft, 'typed' | 'fault'> {
  try {
    return { typed: readVector(text) };
  } catch (error) {
    return { fault: detailOf(error) };
  }
}

/** An input that is a plain vector, typed as the exercise gives it. */
export function VectorField() {
  const language = useLanguage();
  const { vector: words, faults, zero: zeroWords } = useWords(readingWords);
  const problemId = useId();
  const notation = useNotation();
  const { binary } = notation;
  const side = useWorkspace(({ input }) => input.side);
  const probe = useWorkspace(({ input }) => input[input.side]);
  const [latest, setDraft] = useState<Draft>();
  const draft = latest?.probe === probe && latest.binary === binary ? latest : undefined;
  const current = vectorText(written(probe, notation[side]), binary);

  function enter(text: string, zero?: ZeroMeaning) {
    const { typed, fault } = read(text);
    const states = typed?.length === probe.length ? statesOf(typed, binary, zero) : undefined;
    if (states) edit(typeInput(fromWritten(states, notation[side])), 'vector');
    const now = useWorkspace.getState().input[side];
    setDraft({ text, typed, fault, zero, entered: states !== undefined, probe: now, binary });
  }

  const unread = draft !== undefined && !draft.entered;
  useEffect(() => {
    setView({ inputUnread: unread });
    return () => setView({ inputUnread: false });
  }, [unread]);

  const count = draft?.typed?.length ?? 0;
  const asks = count === probe.length && hasAmbiguousZero(draft!.typed!, binary);
  const problem = draft?.fault
    ? wordFault(language, draft.fault, faults)
    : asks
      ? words.whichZero
      : words.needs(probe.length, count, binary);

  return (
    <>
      <TextInput
        aria-label={words.label}
        value={draft?.text ?? current}
        spellCheck={false}
        aria-invalid={unread}
        aria-describedby={unread ? problemId : undefined}
        onChange={({ target }) => enter(target.value, latest?.zero)}
        onKeyDown={({ key }) => key === 'Escape' && setDraft(undefined)}
      />
      {unread && (
        <Hint id={problemId} role="alert">
          {problem} {words.notEntered}
        </Hint>
      )}
      {draft && asks && (
        <Segmented<ZeroMeaning | ''>
          small
          label={zeroWords.label}
          value={draft.zero ?? ''}
          options={optionsOf(['off', 'unknown'], zeroWords.meanings)}
          onChange={(zero) => enter(draft.text, zero || undefined)}
        />
      )}
    </>
  );
}
