import { revertTo } from '../../course/setting/drafting.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { changeDraft, handOut, showVersion } from '../../store/assignments.ts';
import { versionOfDraft } from '../../store/handing-out.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { Message, Row } from '../../ui/layout.tsx';
import type { LecturerCopy } from '../../workspace/classwork.ts';

/** "Version 2, handed out on 4 Jan 2027, 14:05" for each version. */
function useVersionNames({ handedOut }: LecturerCopy): string[] {
  const language = useLanguage();
  const words = useWords(teachingWords).versions;
  const dateOf = (time: number) =>
    new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  return handedOut.map(({ time }, at) => words.name(at + 1, time === null ? null : dateOf(time)));
}

/** On Set: whether the page shows what the class has, or a draft. */
export function DraftNote({ copy }: { copy: LecturerCopy }) {
  const words = useWords(teachingWords).versions;
  const names = useVersionNames(copy);
  const version = versionOfDraft(copy);
  const latest = copy.handedOut.at(-1);
  const discard = latest && version < 0 && (
    <Button small onClick={() => changeDraft(revertTo(latest.assignment))}>
      {words.discard}
    </Button>
  );
  return (
    <Message actions={discard}>
      <strong>{version < 0 ? words.draft : names[version]}.</strong>{' '}
      {!latest ? words.notYet : version < 0 ? words.classHas(names.length) : words.editsMakeDraft}
    </Message>
  );
}

/** On Hand out and Mark: the version that the page shows. */
export function VersionNote({ copy, version }: { copy: LecturerCopy; version: number }) {
  const words = useWords(teachingWords).versions;
  const names = useVersionNames(copy);
  const changed = versionOfDraft(copy) < 0;
  const actions = (
    <Row>
      {names.length > 1 && (
        <Select
          small
          label={words.label}
          value={version}
          options={names.map((_, value) => ({ value, text: words.short(value + 1) }))}
          onChange={showVersion}
        />
      )}
      {changed && (
        <Button small onClick={handOut}>
          {words.handOutDraft}
        </Button>
      )}
    </Row>
  );
  return (
    <Message actions={actions}>
      <strong>{names[version]}.</strong> {changed ? words.draftDiffers : words.fixed}
    </Message>
  );
}
