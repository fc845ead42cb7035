import { GraduationCap } from 'lucide-react';
import { LAB_VARIANTS } from '../../course/built-in-lab.ts';
import {
  changeLab,
  loadVariant,
  showClasswork,
  takeAsOwnMemory,
  takeAsProblem,
  takeAsVariant,
} from '../../course/edits.ts';
import { variantOf } from '../../course/own-worksheet.ts';
import type { Worksheet } from '../../course/worksheet.ts';
import { labWords } from '../../i18n/en/lab.ts';
import { same } from '../../jobs/runner/same.ts';
import { useResultsHidden } from '../../store/exercise.ts';
import { openOwnWorkspace, openWorkspace } from '../../store/open-workspace.ts';
import { edit, useWorkspace } from '../../store/workspace-store.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { optionsOf, Segmented, Select } from '../../ui/controls/choice.tsx';
import { Field } from '../../ui/controls/field.tsx';
import { Message, Row } from '../../ui/layout.tsx';
import type { Classwork } from '../../workspace/classwork.ts';
import { setFont } from '../../workspace/edits/rewrite.ts';
import { FONTS } from '../../workspace/fonts.ts';
import { invitationTo } from '../../workspace/invitation.ts';
import styles from '../../lab/lab.module.css';
import { showTab, type Tab } from './view-state.ts';

const OWN = -1;
const CLASS = -2;
const OWN_LAB = -3;

/** This student's work stays among the earlier work, and the next is asked who they are. */
function changeStudent({ assignment }: Classwork): void {
  const { personal } = useWorkspace.getState();
  const { student: _student, group: _group, ...title } = personal.title;
  openOwnWorkspace({
    ...invitationTo(assignment),
    personal: { ...personal, title, conclusions: null },
  });
}

const returnToClass = () => openWorkspace(showClasswork);

const leaveClass = () => openWorkspace(changeLab({ classwork: null }));

function note(text: string, ...actions: [name: string, run: () => void][]) {
  const buttons = actions.map(([name, run]) => (
    <Button key={name} small onClick={run}>
      {name}
    </Button>
  ));
  return <Message actions={buttons}>{text}</Message>;
}

/** Says where the Recall view differs from the lab. */
function Notes({ worksheet, solution }: { worksheet: Worksheet; solution: boolean }) {
  const words = useWords(labWords);
  const { quote } = useCommonWords();
  const { pairs, settings, lab } = useWorkspace();
  const { classwork } = lab;
  const otherRule = settings.bamRule !== 'hebb';
  if (classwork?.onScreen) {
    const asSet = same(
      [pairs, settings.conventions],
      [worksheet.pairs, classwork.assignment.conventions],
    );
    if (classwork.number === null || (asSet && !otherRule)) return null;
    return note(words.classwork.changed, [words.classwork.restore, () => edit(showClasswork)]);
  }
  return (
    <>
      {classwork &&
        note(
          words.classwork.away(quote(classwork.assignment.title.trim() || words.untitled)),
          [words.classwork.back, returnToClass],
          [words.classwork.leave, leaveClass],
        )}
      {!solution && otherRule && note(words.otherRule, [words.writeUp, () => edit(takeAsProblem)])}
      {!solution &&
        pairs !== worksheet.pairs &&
        note(words.otherCodes, [words.useOwnCodes, () => edit(takeAsOwnMemory)])}
    </>
  );
}

export function TaskBar(props: {
  worksheet: Worksheet;
  tab: Tab;
  tabs: readonly Tab[];
  solution: boolean;
}) {
  const { worksheet, tab, tabs, solution } = props;
  const words = useWords(labWords);
  const common = useCommonWords();
  const hidden = useResultsHidden();
  const font = useWorkspace(({ settings }) => settings.font);
  const pairCount = useWorkspace(({ pairs }) => pairs.length);
  const classwork = useWorkspace(({ lab }) => lab.classwork);
  const inClass = classwork?.onScreen ? classwork : null;
  const options = [
    ...(classwork
      ? [{ value: CLASS, text: classwork.assignment.title.trim() || words.untitled }]
      : []),
    ...LAB_VARIANTS.map(({ store }, value) => ({
      value,
      text: value === 0 ? words.example : words.variant(value, store.join(' ')),
    })),
    { value: OWN, text: words.ownMemory(pairCount), disabled: hidden },
    { value: OWN_LAB, text: words.ownLab, disabled: hidden },
  ];

  function choose(variant: number) {
    if (variant === CLASS) returnToClass();
    else if (variant === OWN) edit(takeAsProblem);
    else if (variant === OWN_LAB) edit(takeAsOwnMemory);
    else if (!inClass && variant === variantOf(worksheet)) edit(takeAsVariant);
    else openWorkspace(loadVariant(variant));
  }

  return (
    <div className={styles.controls}>
      <Row className={styles.bar}>
        <Field label={words.task}>
          <Select
            className={styles.assignment}
            label={words.task}
            value={inClass ? CLASS : solution ? OWN : (worksheet.builtInVariant ?? OWN_LAB)}
            options={options}
            onChange={choose}
          />
        </Field>
        {!inClass && !solution && (
          <Field label={words.font}>
            <Select
              label={words.font}
              value={font}
              options={optionsOf(FONTS, common.fonts)}
              onChange={(next) => edit(setFont(next))}
            />
          </Field>
        )}
        {inClass?.number && (
          <Row>
            <strong>{words.classwork.student(inClass.number, worksheet.variant ?? 0)}</strong>
            <Button small look="quiet" onClick={() => changeStudent(inClass)}>
              {words.classwork.notYou}
            </Button>
          </Row>
        )}
        <a className={styles.teaching} href="#/teaching">
          <GraduationCap aria-hidden />
          {words.teaching}
        </a>
        {tabs.length > 0 && (
          <Segmented
            className={styles.tabs}
            label={words.steps}
            value={tab}
            options={optionsOf(tabs, words.tabs)}
            onChange={showTab}
          />
        )}
      </Row>
      <Notes {...{ worksheet, solution }} />
    </div>
  );
}
