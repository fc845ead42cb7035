import { useMemo } from 'react';
import { inputsOf } from '../../engine/robustness/inputs.ts';
import { robustnessWords } from '../../i18n/en/robustness.ts';
import { same } from '../../jobs/runner/same.ts';
import { useResultsHidden } from '../../store/exercise.ts';
import { goTo } from '../../store/navigation.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { optionsOf, Segmented } from '../../ui/controls/choice.tsx';
import { Card, Message, Row } from '../../ui/layout.tsx';
import { ResultsHidden } from '../../ui/results-hidden.tsx';
import { modelOf } from '../../workspace/models.ts';
import { choose, useChoices } from './choices.ts';
import { Curves } from './curves.tsx';
import { DamageSlider } from './damage-slider.tsx';
import { Details } from './details.tsx';
import { MemoryStrip } from './memory-strip.tsx';
import styles from './robustness.module.css';
import { allModels, type CountBy, type Testbed } from './testbed.ts';

function Analysis({ testbed }: { testbed: Testbed }) {
  const words = useWords(robustnessWords);
  const settings = useWorkspace((workspace) => workspace.settings);
  const { grid } = testbed;
  const models = useMemo(() => allModels(settings.conventions, grid), [settings.conventions, grid]);
  const own = settings.networks.map((kind) =>
    models.findIndex((model) => same(model, modelOf({ grid, settings }, kind))),
  );
  const choices = useChoices();
  const network = choices.network ?? own[0];
  const { levels } = testbed.inputs;
  const level = Math.min(choices.level, levels.length - 1);
  const shared = { testbed, models, own, network, level, by: choices.by };

  return (
    <div className={styles.view}>
      <MemoryStrip testbed={testbed} />
      <Card title={words.curves.title}>
        <Row className={styles.controls}>
          <DamageSlider {...{ levels, level }} />
          <Row>
            <span className={styles.label}>{words.countBy}</span>
            <Segmented<CountBy>
              small
              label={words.countBy}
              value={choices.by}
              options={optionsOf(['right', 'whole'], words.by)}
              onChange={(by) => choose({ by })}
            />
          </Row>
        </Row>
        <Curves {...shared} />
      </Card>
      <Details {...shared} />
    </div>
  );
}

export function RobustnessView() {
  const { faults, views } = useCommonWords();
  const pairs = useWorkspace((workspace) => workspace.pairs);
  const grid = useWorkspace((workspace) => workspace.grid);
  const testbed = useMemo(
    () => (pairs.length > 0 ? { pairs, grid, inputs: inputsOf(pairs) } : null),
    [pairs, grid],
  );
  if (useResultsHidden())
    return (
      <div className={styles.view}>
        <ResultsHidden />
      </div>
    );
  if (testbed) return <Analysis testbed={testbed} />;
  return (
    <div className={styles.view}>
      <Message actions={<Button onClick={() => goTo('recall')}>{views.recall}</Button>}>
        {faults['empty-memory']({ code: 'empty-memory' })}
      </Message>
    </div>
  );
}
