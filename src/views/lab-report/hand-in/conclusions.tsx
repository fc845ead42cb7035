import { changePersonal } from '../../../course/edits.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { TextArea } from '../../../ui/controls/field.tsx';
import { Card, Hint, Message, Row } from '../../../ui/layout.tsx';
import { LAB_LIMITS } from '../../../workspace/lab-work.ts';
import { useReportLanguage } from '../../../lab/paper/use-report-language.ts';

/** Conclusions as they are drafted, and a fingerprint of the results that they sum up. */
export interface Drafted {
  readonly draft: string;
  readonly basis: string;
}

function useConclusions() {
  const language = useReportLanguage();
  const own = useWorkspace(({ personal }) => personal.conclusions);
  return {
    language,
    own,
    redraft: () => edit(changePersonal({ conclusions: null })),
  };
}

/** Flags edited conclusions that no longer go with the report. */
export function ConclusionsWarning({ drafted: { basis } }: { drafted: Drafted }) {
  const words = useWords(labWords).handIn;
  const { language, own, redraft } = useConclusions();
  if (!own || (own.basis === basis && own.language === language)) return null;
  const keep = () => edit(changePersonal({ conclusions: { text: own.text, language, basis } }));
  return (
    <Message
      tone="problem"
      actions={
        <Row>
          <Button small onClick={redraft}>
            {words.redraft}
          </Button>
          <Button small onClick={keep}>
            {words.keep}
          </Button>
        </Row>
      }
    >
      {own.basis === basis ? words.otherLanguage : words.outOfDate}
    </Message>
  );
}

export function ConclusionsCard({ drafted: { draft, basis } }: { drafted: Drafted }) {
  const words = useWords(labWords).handIn;
  const { language, own, redraft } = useConclusions();
  // Typing alone does not bring an old text up to date: only the student can say that it is.
  const write = (text: string) =>
    edit(changePersonal({ conclusions: { language, basis, ...own, text } }), 'conclusions');
  return (
    <Card
      title={words.conclusions}
      actions={
        own && (
          <Button small onClick={redraft}>
            {words.redraft}
          </Button>
        )
      }
    >
      <TextArea
        aria-label={words.conclusions}
        lang={own?.language ?? language}
        rows={14}
        maxLength={LAB_LIMITS.conclusions}
        value={own?.text ?? draft}
        onChange={({ target }) => write(target.value)}
      />
      <Hint>{own ? words.edited : words.drafted}</Hint>
    </Card>
  );
}
