import { Pencil, Upload } from 'lucide-react';
import { takeAsProblem } from '../../../course/edits.ts';
import type { Problem } from '../../../course/solution/problem.ts';
import { hasMaxnet, isMaxnetOnly } from '../../../course/solution/solve.ts';
import { solutionWording } from '../../../course/solution/wording.ts';
import { ruleOf } from '../../../engine/index.ts';
import { conventionValue } from '../../../i18n/convention-value.ts';
import { conventionWords } from '../../../i18n/en/conventions.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { pairLabel } from '../../../i18n/pair-label.ts';
import { NetworkChoice } from '../../../networks/network-choice.tsx';
import { handOver } from '../../../store/incoming.ts';
import { goTo } from '../../../store/navigation.ts';
import { amend, useWorkspace } from '../../../store/workspace-store.ts';
import { useCommonWords, useLanguage, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Pager, usePage } from '../../../ui/controls/pager.tsx';
import { imageLayout } from '../../../ui/grid/cells.ts';
import { CodeBits, isShortVector } from '../../../ui/grid/code-bits.tsx';
import { Picture } from '../../../ui/grid/picture.tsx';
import { Card, Hint, Row } from '../../../ui/layout.tsx';
import { conventionsInForce } from '../../../workspace/models.ts';
import styles from './solution.module.css';
import type { TestResults } from './use-problem.ts';

function StoredPatterns({ problem: { grid, pairs } }: { problem: Problem }) {
  const words = useWords(labWords).solution;
  const page = usePage(pairs.length, 12);
  if (pairs.length === 0) return words.none;
  return (
    <Row className={styles.patterns}>
      {page.shown.map((p) => (
        <Row key={p}>
          <strong>{pairLabel(pairs, p)}</strong>
          {isShortVector(grid) ? (
            <CodeBits of="image" code={pairs[p].image} />
          ) : (
            <Picture grid={imageLayout(grid)} image={pairs[p].image} size={40} />
          )}
        </Row>
      ))}
      <Pager page={page} label={words.stored} />
    </Row>
  );
}

/** What the solution is worked from, all of which is set in the Recall view. */
export function ProblemCard({ problem, results }: { problem: Problem; results: TestResults }) {
  const language = useLanguage();
  const words = useWords(labWords).solution;
  const { names } = useWords(conventionWords);
  const common = useCommonWords();
  const settings = useWorkspace((workspace) => workspace.settings);
  const { grid, models, notation, activations } = problem;
  const rules = models.flatMap((model) => {
    const rule = ruleOf(model);
    return rule ? [`${common.networks[model.kind]}: ${common.rules[rule].phrase}`] : [];
  });
  const conventions = conventionsInForce({ grid, settings }).map((name) =>
    [names[name], conventionValue(language, settings.conventions, name, notation.image.numbers)]
      .filter(Boolean)
      .join(': '),
  );
  const maxnet = activations && models.some(hasMaxnet) ? activations : null;

  return (
    <Card
      title={words.problem}
      actions={
        <Row>
          <Button small icon={Upload} onClick={() => handOver('patterns', { text: '' })}>
            {words.importProblem}
          </Button>
          <Button small icon={Pencil} onClick={() => goTo('recall')}>
            {words.change}
          </Button>
        </Row>
      }
    >
      <Hint>{words.hint}</Hint>
      <dl className={styles.facts}>
        <dt>{words.networks}</dt>
        {/* Ticking the BAM would otherwise turn a variant's digits back into the lab. */}
        <dd onChangeCapture={() => amend(takeAsProblem)}>
          <NetworkChoice />
        </dd>
        {!isMaxnetOnly(problem) && (
          <>
            <dt>{words.stored}</dt>
            <dd>
              <StoredPatterns problem={problem} />
            </dd>
          </>
        )}
        {rules.length > 0 && (
          <>
            <dt>{words.weights}</dt>
            <dd>{rules.join('; ')}</dd>
          </>
        )}
        {maxnet && (
          <>
            <dt>{words.activations}</dt>
            <dd>
              {solutionWording(language, problem).numbers(maxnet)}
              {results.output?.maxnet && ` → ${results.output.maxnet}`}
            </dd>
          </>
        )}
        <dt>{words.conventions}</dt>
        <dd>{conventions.join('; ') || words.usual}</dd>
      </dl>
    </Card>
  );
}
