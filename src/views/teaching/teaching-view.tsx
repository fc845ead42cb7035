import { ArrowRight } from 'lucide-react';
import { worksheetFor } from '../../course/assignment.ts';
import { teachingWords } from '../../i18n/en/teaching.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Segmented } from '../../ui/controls/choice.tsx';
import { NotationContext } from '../../ui/grid/notation.ts';
import { Guard } from '../../ui/guard.tsx';
import { Message, Row, Stack } from '../../ui/layout.tsx';
import shared from '../../lab/lab.module.css';
import { DraftBar } from './draft-bar.tsx';
import { showStep, STEPS, useTeaching } from './drafts.ts';
import { GlyphsCard } from './glyphs-card.tsx';
import { HandOut } from './hand-out.tsx';
import { Marks } from './marks.tsx';
import { AboutCard, RulesCard } from './settings-cards.tsx';
import { SourceCard } from './source-card.tsx';
import styles from './teaching.module.css';
import { VariantsCard } from './variants-card.tsx';

/** The lecturer's page: set an assignment, hand it out, and mark what comes back. */
export function TeachingView() {
  const words = useWords(teachingWords);
  const { step, draft, unsaved } = useTeaching();
  const { assignment } = draft;
  return (
    <div className={shared.lab}>
      <div className={shared.controls}>
        <Row className={shared.bar}>
          <h2 className={styles.title}>{words.title}</h2>
          <DraftBar />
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
        {unsaved && <Message tone="problem">{words.unsaved}</Message>}
      </div>
      <NotationContext value={worksheetFor(assignment, 1).notation}>
        <Guard key={`${draft.id} ${step}`}>
          {step === 'set' && (
            <div className={styles.setting}>
              <Stack>
                <SourceCard assignment={assignment} />
                <RulesCard assignment={assignment} />
                <AboutCard assignment={assignment} />
              </Stack>
              <Stack>
                <VariantsCard assignment={assignment} />
                <GlyphsCard assignment={assignment} />
                <Button
                  className={styles.onward}
                  look="primary"
                  icon={ArrowRight}
                  onClick={() => showStep('hand-out')}
                >
                  {words.onward}
                </Button>
              </Stack>
            </div>
          )}
          {step === 'hand-out' && <HandOut draft={draft} />}
          {step === 'mark' && <Marks draft={draft} />}
        </Guard>
      </NotationContext>
    </div>
  );
}
