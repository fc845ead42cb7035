import { useMemo } from 'react';
import { CODINGS, NETWORKS, type NetworkKind } from '../../engine/index.ts';
import { formatPercent } from '../../i18n/numbers.ts';
import type { Score } from '../../prepare/evaluate.ts';
import { reasonsFor, type Reason } from '../../prepare/reasons.ts';
import type { DataMemory } from '../../store/data/use-run.ts';
import { useCommonWords, useLanguage } from '../../ui/appearance.ts';
import { Checkbox, optionsOf, Select } from '../../ui/controls/choice.tsx';
import { Heading, Hint, Stack } from '../../ui/layout.tsx';
import { RULE_SETTINGS } from '../../workspace/models.ts';
import styles from './data.module.css';
import { StepResult } from './step.tsx';
import { useDataWords, type DataWords, type StudyProps } from './study.ts';

function wordReason(words: DataWords['why'], reason: Reason, memory: DataMemory): string {
  switch (reason.code) {
    case 'crosstalk':
      return words.crosstalk(reason.likeness);
    case 'projection':
      return words.projection[reason.kind];
    case 'ties':
      return words.ties(reason.count);
    case 'spurious':
      return words.spurious(reason.share);
    case 'collapse':
      return words.collapse(reason.share, memory.classes[reason.label]);
    default:
      return words[reason.code];
  }
}

type NetworkProps = StudyProps & { kind: NetworkKind };

function Result(props: NetworkProps & { score: Score; nearestRight: number; memory: DataMemory }) {
  const { kind, score, nearestRight, memory, pipeline } = props;
  const language = useLanguage();
  const words = useDataWords();
  const setting = RULE_SETTINGS[kind];
  const rule = setting ? pipeline[setting] : undefined;
  const { likeness } = memory;
  const { labels } = memory.parts.test;
  const unscaled = pipeline.scaling === 'none' && pipeline.shape === null;
  const reasons = useMemo(
    () => reasonsFor({ model: { kind, rule }, score, labels, likeness, nearestRight, unscaled }),
    [kind, rule, score, labels, likeness, nearestRight, unscaled],
  );
  return (
    <>
      <p>
        <strong className={styles.accuracy}>
          {formatPercent(language, score.right / labels.length, 1)}
        </strong>{' '}
        {words.evaluate.right(score.right, labels.length)}
      </p>
      <Hint className={styles.wrap}>
        {reasons.map((reason) => wordReason(words.why, reason, memory)).join(' ')}
      </Hint>
    </>
  );
}

/** A network's switch and rule, its accuracy, and the reason for it. */
export function NetworkScore(props: NetworkProps) {
  const { kind, pipeline, change, run } = props;
  const common = useCommonWords();
  const words = useDataWords().evaluate;
  const name = common.networks[kind];
  const setting = RULE_SETTINGS[kind];
  const { networks } = pipeline;
  const job = run.scores[kind];
  const [score, nearest] = [job.output, run.scores.hamming.output];
  const toggle = (on: boolean) =>
    change({ networks: on ? [...networks, kind].sort() : networks.filter((one) => one !== kind) });
  return (
    <Stack role="group" aria-label={name} className={styles.network}>
      <Heading>
        <Checkbox checked={networks.includes(kind)} onChange={toggle}>
          <strong>{name}</strong>
        </Checkbox>
        {kind === 'bam' && (
          <Select
            small
            label={words.coding}
            value={pipeline.coding}
            options={optionsOf(CODINGS, common.codings)}
            onChange={(coding) => change({ coding })}
          />
        )}
        {setting && (
          <Select
            small
            label={words.rule(name)}
            value={pipeline[setting]}
            options={NETWORKS[kind].rules.map((value) => ({
              value,
              text: common.rules[value].name,
            }))}
            onChange={(rule) => change({ [setting]: rule })}
          />
        )}
      </Heading>
      {networks.includes(kind) && (
        <StepResult jobs={[job, run.scores.hamming]}>
          {score && nearest && run.memory && (
            <Result {...props} score={score} nearestRight={nearest.right} memory={run.memory} />
          )}
        </StepResult>
      )}
    </Stack>
  );
}
