import { ArrowRight } from 'lucide-react';
import { worksheetFor } from '../../course/assignment.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { handOut, showStep, STEPS, useTeaching } from '../../store/assignments.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Segmented } from '../../ui/controls/choice.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { NotationContext } from '../../ui/grid/notation.ts';
import { Guard } from '../../ui/guard.tsx';
import { Message, Row, Stack } from '../../ui/layout.tsx';
import type { Assignment } from '../../workspace/classwork.ts';
import shared from '../../lab/lab.module.css';
import { AssignmentBar } from './assignment-bar.tsx';
import { GlyphsCard } from './glyphs-card.tsx';
import { HandOut } from './hand-out.tsx';
import { SaveLecturerFile } from './lecturer-file.tsx';
import { Marks } from './marks.tsx';
import { OpenAssignment } from './open-assignment.tsx';
import { AboutCard, RulesCard } from './settings-cards.tsx';
import { SourceCard } from './source-card.tsx';
import styles from './teaching.module.css';
import { VariantsCard } from './variants-card.tsx';
import { DraftNote, VersionNote } from './version-note.tsx';

function HandOutButton() {
  const { onward } = useWords(teachingWords);
  return (
    <Button className={styles.onward} look="primary" icon={ArrowRight} onClick={handOut}>
      {onward}
    </Button>
  );
}

function NotHandedOut() {
  const { versions, assignments } = useWords(teachingWords);
  const open = (
    <DialogButton heading={assignments.open} content={(close) => <OpenAssignment onDone={close} />}>
      {assignments.open}
    </DialogButton>
  );
  return (
    <Stack>
      <Message actions={<HandOutButton />}>{versions.needed}</Message>
      <Message actions={open}>{versions.elsewhere}</Message>
    </Stack>
  );
}

function DraftEditor({ assignment }: { assignment: Assignment }) {
  return (
    <div className={styles.setting}>
      <Stack>
        <SourceCard assignment={assignment} />
        <RulesCard assignment={assignment} />
        <AboutCard assignment={assignment} />
      </Stack>
      <Stack>
        <VariantsCard assignment={assignment} />
        <GlyphsCard assignment={assignment} />
        <HandOutButton />
      </Stack>
    </div>
  );
}

/** The lecturer's page: set an assignment, hand it out, and mark what comes back. */
export function TeachingView() {
  const words = useWords(teachingWords);
  const { step, copy, version: chosen, unsaved } = useTeaching();
  const version = chosen ?? copy.handedOut.length - 1;
  const given = step === 'set' ? undefined : copy.handedOut.at(version)?.assignment;
  const shown = given ?? copy.draft;

  function page() {
    if (step === 'set') return <DraftEditor assignment={copy.draft} />;
    if (!given) return <NotHandedOut />;
    if (step === 'hand-out') return <HandOut copy={copy} assignment={given} />;
    return <Marks copy={copy} version={version} />;
  }

  return (
    <div className={shared.lab}>
      <div className={shared.controls}>
        <Row className={shared.bar}>
          <h2 className={styles.title}>{words.title}</h2>
          <AssignmentBar shown={shown} />
          <Segmented
            className={shared.tabs}
            label={words.stepsLabel}
            value={step}
            options={STEPS.map((value, at) => ({
              value,
              text: `${at + 1}. ${words.steps[value]}`,
            }))}
            onChange={showStep}
          />
        </Row>
        {unsaved.some(({ id }) => id === copy.id) && (
          <Message tone="problem" actions={<SaveLecturerFile copy={copy} title={shown.title} />}>
            {words.unsaved}
          </Message>
        )}
        {step === 'set' && <DraftNote copy={copy} />}
        {given && <VersionNote copy={copy} version={version} />}
      </div>
      <NotationContext value={worksheetFor(shown, 1).notation}>
        <Guard key={`${copy.id} ${step}`}>{page()}</Guard>
      </NotationContext>
    </div>
  );
}
