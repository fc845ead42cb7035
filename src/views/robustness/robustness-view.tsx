import { useMemo } from 'react';
import { unitCount, weightsFault } from '../../engine/index.ts';
import { robustnessWords } from '../../i18n/en/robustness.ts';
import { wordFault } from '../../i18n/faults.ts';
import { useResultsHidden } from '../../store/exercise.ts';
import { goTo } from '../../store/navigation.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { optionsOf, Segmented } from '../../ui/controls/choice.tsx';
import { Card, Message, Row } from '../../ui/layout.tsx';
import { ResultsHidden } from '../../ui/results-hidden.tsx';
import { showsCodes } from '../../workspace/models.ts';
import { Capacity } from './capacity.tsx';
import { choose, useChoices, useLineup, type Lineup } from './choices.ts';
import { Curves } from './curves.tsx';
import { DamageSlider } from './damage-slider.tsx';
import { Details } from './details.tsx';
import { MemoryStrip } from './memory-strip.tsx';
import { candidatesFor, learns, useModelName } from './models.ts';
import { NetworkSelect } from './network-select.tsx';
import styles from './robustness.module.css';
import { testbedOf, type CountBy, type Testbed } from './testbed.ts';

function Analysis({ testbed, lineup }: { testbed: Testbed; lineup: Lineup }) {
  const words = useWords(robustnessWords);
  const by = useChoices((choices) => choices.by);
  const { levels } = testbed.inputs;
  const level = useChoices((choices) => Math.min(choices.level, levels.length - 1));
  const chosen = { ...lineup, testbed, level, by };

  return (
    <>
      <MemoryStrip testbed={testbed} />
      <Card title={words.curves.title}>
        <Row className={styles.controls}>
          <DamageSlider {...{ levels, level }} />
          {testbed.codes && (
            <Row>
              <span className={styles.label}>{words.countBy}</span>
              <Segmented<CountBy>
                small
                label={words.countBy}
                value={by}
                options={optionsOf(['right', 'whole'], words.by)}
                onChange={(value) => choose({ by: value })}
              />
            </Row>
          )}
        </Row>
        <Curves {...chosen} />
      </Card>
      <Details {...chosen} />
    </>
  );
}

/** Something that has to be put right in Recall. */
function Lacking({ children }: { children: string }) {
  const { views } = useCommonWords();
  return (
    <div className={styles.wide}>
      <Message actions={<Button onClick={() => goTo('recall')}>{views.recall}</Button>}>
        {children}
      </Message>
    </div>
  );
}

function Measurements() {
  const language = useLanguage();
  const words = useWords(robustnessWords);
  const nameOf = useModelName();
  const pairs = useWorkspace((workspace) => workspace.pairs);
  const grid = useWorkspace((workspace) => workspace.grid);
  const settings = useWorkspace((workspace) => workspace.settings);
  const bits = useWorkspace((workspace) => workspace.input.code.length);
  const codes = showsCodes(settings);
  const testbed = useMemo(
    () => (pairs.length > 0 ? testbedOf(pairs, grid, codes) : null),
    [pairs, grid, codes],
  );

  const sizes = { image: unitCount(grid), code: bits };
  const all = useMemo(() => candidatesFor(grid, settings), [grid, settings]);
  const unfit = all.flatMap(({ id, model }) => {
    const fault = testbed && !learns(model) && weightsFault(model.kind, model.weights, sizes);
    return fault ? [{ id, text: `${nameOf(model)}: ${wordFault(language, fault, {})}` }] : [];
  });
  const lineup = useLineup(all.filter(({ id }) => !unfit.some((other) => other.id === id)));

  return (
    <>
      {!testbed && <Lacking>{words.empty}</Lacking>}
      {unfit.map(({ id, text }) => (
        <Lacking key={id}>{text}</Lacking>
      ))}
      {lineup && testbed && <Analysis {...{ testbed, lineup }} />}
      {lineup && !testbed && (
        // The capacity experiment brings its own patterns.
        <Card
          className={styles.wide}
          title={words.capacity.name}
          actions={<NetworkSelect {...lineup} />}
        >
          <Capacity {...lineup} codes={codes} sizes={sizes} />
        </Card>
      )}
    </>
  );
}

export function RobustnessView() {
  const hidden = useResultsHidden();
  return <div className={styles.view}>{hidden ? <ResultsHidden /> : <Measurements />}</div>;
}
