import { RotateCcw, X } from 'lucide-react';
import { NETWORK_KINDS, type NetworkKind } from '../../engine/index.ts';
import { formatNumber, formatPercent } from '../../i18n/numbers.ts';
import { same } from '../../jobs/runner/same.ts';
import type { Pin, Pipeline } from '../../prepare/settings.ts';
import type { Column } from '../../prepare/table.ts';
import { useCommonWords, useLanguage } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Card, Hint, Row, PlainTable } from '../../ui/layout.tsx';
import styles from './data.module.css';
import { columnName, someOf } from './names.ts';
import { useDataWords, type StudyProps } from './study.ts';

/** The present run, once every network that is switched on has its score. */
export function finishedRun({ pipeline, run: { memory, scores } }: StudyProps): Pin | null {
  const right: Pin['right'] = {};
  for (const kind of pipeline.networks) {
    const score = scores[kind].output;
    if (!score) return null;
    right[kind] = score.right;
  }
  if (!memory || pipeline.networks.length === 0) return null;
  const [features, prototypes] = [memory.kept.length, memory.prototypes.length];
  return { pipeline, features, prototypes, testRows: memory.lines.test.length, right };
}

/** The settings that decide which rows are tested. */
const testOf = ({ label, missing, split, testShare, seed }: Pipeline) =>
  split === 'stratified' ? [label, missing, testShare, seed] : [label, missing, split];

interface PinnedRunsProps {
  columns: readonly Column[];
  pins: readonly Pin[];
  /** The present run, unless it is unfinished or pinned. */
  now: Pin | null;
  onRestore: (pipeline: Pipeline) => void;
  onUnpin: (pin: Pin) => void;
}

export function PinnedRuns({ columns, pins, now, onRestore, onUnpin }: PinnedRunsProps) {
  const language = useLanguage();
  const common = useCommonWords();
  const all = useDataWords();
  const { pins: words, split, scale, select, components, off } = all;
  if (pins.length === 0) return null;
  const [base] = pins;
  const runs = now ? [...pins, now] : pins;
  const comparable = (pin: Pin) =>
    pin.testRows === base.testRows && same(testOf(pin.pipeline), testOf(base.pipeline));

  function scoreOf(pin: Pin, kind: NetworkKind) {
    const [right, before] = [pin.right[kind], base.right[kind]];
    if (right === undefined) return '—';
    const share = right / pin.testRows;
    const points = 100 * (share - (before ?? 0) / base.testRows);
    const { bamRule, hopfieldRule, coding } = pin.pipeline;
    const setUp = {
      bam: `${common.rules[bamRule].name}, ${common.codings[coding].toLowerCase()}`,
      hamming: '',
      hopfield: common.rules[hopfieldRule].name,
    };
    return (
      <>
        <strong>{formatPercent(language, share, 1)}</strong>
        {pin !== base &&
          before !== undefined &&
          ` (${points > 0 ? '+' : ''}${formatNumber(language, points, 1)})`}
        <Hint>{setUp[kind]}</Hint>
      </>
    );
  }

  function columnsOf({ label, excluded }: Pipeline) {
    const left = excluded.filter((c) => c !== label).map((c) => columnName(all, columns, c));
    return (
      <>
        {columnName(all, columns, label)}
        {left.length > 0 && (
          <Hint title={left.join(', ')}>{words.without(someOf(all, left, 3))}</Hint>
        )}
      </>
    );
  }

  const stepsOf = ({ normalise, shape, scaling, selection, projection, gamma }: Pipeline) =>
    [
      normalise && shape && scale.normalisedPictures,
      scaling !== 'none' && scale.methods[scaling],
      selection !== 'none' && select.methods[selection],
      projection !== 'none' && components.methods[projection],
      projection === 'kernel' && gamma !== null && `γ = ${formatNumber(language, gamma, 6)}`,
    ]
      .filter(Boolean)
      .join(', ') || off;

  const rows = runs.map((pin, at) => [
    `${at < pins.length ? at + 1 : words.now}${comparable(pin) ? '' : ' *'}`,
    ...NETWORK_KINDS.map((kind) => scoreOf(pin, kind)),
    columnsOf(pin.pipeline),
    { ...split.methods, none: off }[pin.pipeline.split],
    stepsOf(pin.pipeline),
    pin.features,
    pin.pipeline.levels,
    pin.prototypes,
    at < pins.length && (
      <Row key="actions" className={styles.actions}>
        <Button
          small
          icon={RotateCcw}
          label={words.restore(at + 1)}
          onClick={() => onRestore(pin.pipeline)}
        />
        <Button
          small
          icon={X}
          label={words.unpin(at + 1)}
          // The next run's button moves under the pointer, and a double click would remove that too.
          onClick={({ detail }) => detail < 2 && onUnpin(pin)}
        />
      </Row>
    ),
  ]);
  const networks = NETWORK_KINDS.map((kind) => common.networks[kind]);
  return (
    <Card title={words.title} className={styles.pins}>
      <PlainTable label={words.title} head={[words.run, ...networks, ...words.head]} rows={rows} />
      <Hint>
        {/* The 95% margin of a share is widest at a half: 1.96·√(¼/n). */}
        {words.compared} {words.margin(base.testRows, 98 / Math.sqrt(base.testRows))}{' '}
        {!runs.every(comparable) && words.otherRows}
      </Hint>
    </Card>
  );
}
