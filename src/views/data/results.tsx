import { useMemo } from 'react';
import { NETWORK_KINDS, range, type NetworkKind } from '../../engine/index.ts';
import { confusionOf, NO_CLASS, type Score } from '../../prepare/evaluate.ts';
import type { Pipeline } from '../../prepare/settings.ts';
import type { DataMemory } from '../../store/data/use-run.ts';
import { useCommonWords } from '../../ui/appearance.ts';
import type { RowAndColumn } from '../../ui/arrow-keys.ts';
import { Button } from '../../ui/controls/button.tsx';
import { optionsOf, Segmented } from '../../ui/controls/choice.tsx';
import { Card, Heading, Hint, Stack } from '../../ui/layout.tsx';
import { ConfusionMatrix } from '../../ui/matrix/confusion-matrix.tsx';
import { useChoice } from './choices.ts';
import styles from './data.module.css';
import { useShortNames } from './names.ts';
import { NetworkScore } from './network-score.tsx';
import { StepResult } from './step.tsx';
import { showMemory, useDataWords, type StudyProps } from './study.ts';
import { TestRows } from './test-rows.tsx';

const LISTS = ['misses', 'all'] as const;

interface DetailsProps {
  kind: NetworkKind;
  score: Score;
  memory: DataMemory;
  pipeline: Pipeline;
}

function Details({ kind, score: { predicted }, memory, pipeline }: DetailsProps) {
  const words = useDataWords().evaluate;
  const { classes } = memory;
  const { labels } = memory.parts.test;
  const [wanted, setShow] = useChoice<(typeof LISTS)[number] | RowAndColumn>(
    `rows of ${kind}`,
    'misses',
  );
  // Another label column may have fewer classes.
  const gone = typeof wanted !== 'string' && Math.max(wanted.row, wanted.col - 1) >= classes.length;
  const show = gone ? 'misses' : wanted;
  const short = useShortNames(classes, 12);
  const cell = typeof show === 'string' ? null : show;
  const counts = useMemo(
    () => confusionOf(labels, predicted, classes.length),
    [labels, predicted, classes],
  );
  const rows = useMemo(
    () =>
      range(labels.length).filter((r) => {
        if (typeof show === 'string') return show === 'all' || predicted[r] !== labels[r];
        const answer = show.col < classes.length ? show.col : NO_CLASS;
        return labels[r] === show.row && predicted[r] === answer;
      }),
    [labels, predicted, classes, show],
  );
  const answers = [...classes, words.none];
  const title =
    typeof show === 'string' ? words[show] : `${classes[show.row]} → ${answers[show.col]}`;
  return (
    <div className={styles.beside}>
      <Stack className={styles.confusion}>
        <h3>{words.confusion}</h3>
        <ConfusionMatrix
          label={words.confusion}
          counts={counts}
          rowNames={short}
          columnNames={[...short, '?']}
          chosen={cell}
          onChoose={setShow}
        />
        <Hint>{words.confusionHint}</Hint>
      </Stack>
      <Stack>
        <Heading>
          <h3 className={styles.wrap}>{words.listed(title, rows.length)}</h3>
          <Segmented<string>
            small
            label={words.show}
            value={typeof show === 'string' ? show : ''}
            options={optionsOf(LISTS, words)}
            onChange={(list) => setShow(list === 'all' ? list : 'misses')}
          />
        </Heading>
        <TestRows
          {...{ title, memory, rows, predicted }}
          onOpen={(row) => showMemory(memory, pipeline, { row, network: kind })}
        />
      </Stack>
    </div>
  );
}

export function Results(study: StudyProps) {
  const { networks: names } = useCommonWords();
  const words = useDataWords().evaluate;
  const { pipeline, change, run } = study;
  const { networks } = pipeline;
  const [wanted, inspect] = useChoice<NetworkKind>('network', 'hamming');
  const kind = networks.includes(wanted) ? wanted : networks.at(0);
  const score = kind && run.scores[kind].output;
  const other = [pipeline.bamRule, pipeline.hopfieldRule].every((rule) => rule === 'exponential')
    ? 'hebb'
    : 'exponential';
  const switchRules = (
    <Button onClick={() => change({ bamRule: other, hopfieldRule: other })}>
      {words.tryRule[other]}
    </Button>
  );
  return (
    <Card title={words.title} actions={switchRules}>
      <div className={styles.columns}>
        {NETWORK_KINDS.map((one) => (
          <NetworkScore key={one} kind={one} {...study} />
        ))}
      </div>
      {kind && (
        <>
          <div>
            <Segmented
              label={words.network}
              value={kind}
              options={optionsOf(networks, names)}
              onChange={inspect}
            />
          </div>
          <StepResult jobs={[]}>
            {score && run.memory && (
              <Details key={kind} memory={run.memory} {...{ kind, score, pipeline }} />
            )}
          </StepResult>
        </>
      )}
    </Card>
  );
}
