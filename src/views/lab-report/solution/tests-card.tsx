import { ExternalLink, Trash2 } from 'lucide-react';
import { isUsable, listedTests, type Problem } from '../../../course/solution/problem.ts';
import {
  openTest,
  paintTest,
  removeTest,
  removeUnusableTests,
} from '../../../course/solution/test-edits.ts';
import { solutionWording } from '../../../course/solution/wording.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { solutionWords } from '../../../i18n/en/solution.ts';
import { capitalised } from '../../../i18n/grammar.ts';
import { OutcomeBadge } from '../../../lab/outcome-badge.tsx';
import shared from '../../../lab/lab.module.css';
import { openInRecall } from '../../../store/navigation.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useCommonWords, useLanguage, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Pager, usePage } from '../../../ui/controls/pager.tsx';
import { codeLayoutIn } from '../../../ui/grid/cells.ts';
import { JobStatus } from '../../../ui/job-status.tsx';
import { Card, Heading, Hint, Message, Row } from '../../../ui/layout.tsx';
import type { TestInput } from '../../../workspace/lab-work.ts';
import { Editor } from '../tasks/editor.tsx';
import { Steady } from '../tasks/steady.tsx';
import { AddTests } from './add-tests.tsx';
import styles from './solution.module.css';
import type { TestResults } from './use-problem.ts';

/** For a test input's grid, in pixels. It fits a phone. */
const ROOM = { width: 320, height: 240 };

interface TestRowProps {
  problem: Problem;
  test: TestInput;
  /** Its place among the listed test inputs. */
  at: number;
  answers: NonNullable<TestResults['output']>['tests'][number] | undefined;
}

function TestRow({ problem, test, at, answers }: TestRowProps) {
  const words = useWords(labWords).solution;
  const { nearer: whyNearer } = useWords(solutionWords);
  const { networks, quote } = useCommonWords();
  const say = solutionWording(useLanguage(), problem);
  const { label, side, probe, original } = test;
  const name = quote(label);
  const grid = side === 'image' ? problem.grid : codeLayoutIn(problem.notation, probe.length, 8);
  return (
    <Steady className={styles.test} busy={!answers}>
      <Heading>
        <h3>{label}</h3>
        <Row>
          <Button
            small
            look="quiet"
            icon={ExternalLink}
            label={words.open(name)}
            onClick={() => openInRecall(openTest(test))}
          />
          <Button
            small
            look="quiet"
            icon={Trash2}
            label={words.remove(name)}
            onClick={({ detail }) => detail < 2 && edit(removeTest(at))}
          />
        </Row>
      </Heading>
      <div className={styles.testBody}>
        <Editor
          label={words.test(name)}
          grid={grid}
          image={probe}
          against={original}
          room={ROOM}
          change={(neurons, value) => paintTest(at, neurons, value)}
        />
        <div role="group" aria-label={words.resultsOf(name)}>
          <Hint>{`${side === 'image' ? 'x' : 'y'} = ${say.input(side, probe)}`}</Hint>
          {answers?.map(({ kind, text, correct, nearer }) => (
            <p key={kind}>
              {networks[kind]}:{' '}
              {correct === null || nearer ? (
                capitalised(nearer ? `${text} (${whyNearer})` : text)
              ) : (
                <OutcomeBadge outcome={correct ? 'hit' : 'miss'}>{capitalised(text)}</OutcomeBadge>
              )}
            </p>
          ))}
        </div>
      </div>
    </Steady>
  );
}

/** The inputs that the solution follows step by step, each with the networks' results. */
export function TestsCard({ problem, results }: { problem: Problem; results: TestResults }) {
  const words = useWords(labWords).solution;
  const workspace = useWorkspace();
  const listed = listedTests(workspace).map((test, at) => ({ test, at }));
  const usable = listed.filter(({ test }) => isUsable(test, workspace));
  const page = usePage(usable.length, problem.notation.image.order.length > 64 ? 4 : 6);
  const chosen = workspace.lab.tests !== undefined;

  return (
    <Card title={words.tests} actions={<Pager page={page} label={words.tests} />}>
      <AddTests
        problem={problem}
        onAdded={(count) => page.turnTo((chosen ? usable.length : 0) + count - 1)}
      />
      {chosen && usable.length < listed.length && (
        <Message
          tone="caution"
          actions={
            <Button small onClick={() => edit(removeUnusableTests)}>
              {words.removeUnusable}
            </Button>
          }
        >
          {words.unusable(listed.length - usable.length)}
        </Message>
      )}
      {usable.length === 0 && <Hint>{words.noTests}</Hint>}
      {usable.length > 0 && <Hint>{chosen ? words.editHint : words.fromRecall}</Hint>}
      <div className={shared.halves}>
        {page.shown.map((place) => (
          <TestRow
            key={usable[place].at}
            problem={problem}
            {...usable[place]}
            answers={results.output?.tests[place]}
          />
        ))}
      </div>
      <JobStatus job={results} />
    </Card>
  );
}
