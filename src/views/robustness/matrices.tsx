import { ArrowUpRight } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { differences, flipped } from '../../engine/index.ts';
import { robustnessWords } from '../../i18n/en/robustness.ts';
import { pairLabel } from '../../i18n/pair-label.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import type { RowAndColumn } from '../../ui/arrow-keys.ts';
import { brief } from '../../ui/brief.ts';
import { FigureMenu } from '../../ui/chart/figure-menu.tsx';
import { Button } from '../../ui/controls/button.tsx';
import { Heading, Hint } from '../../ui/layout.tsx';
import { CellTable, GAP, headCell, valueCell } from '../../ui/matrix/cell-table.tsx';
import {
  ConfusionMatrix,
  confusionShade,
  MAX_TABLE_ROWS,
} from '../../ui/matrix/confusion-matrix.tsx';
import { HeatMap } from '../../ui/matrix/heat-map.tsx';
import { limitOf } from '../../ui/matrix/scale.ts';
import { aboutInputs, aboutMemory } from './about.ts';
import { Live } from './live.tsx';
import { matrixSvg, type MatrixFigure } from './matrix-svg.ts';
import { useModelName } from './models.ts';
import { openExample, useStoredWords, type SurveyProps } from './testbed.ts';

interface MatrixProps extends MatrixFigure {
  /** What a cell counts. */
  cells: string;
  hint: string;
  fileName: string;
  /** What opens a cell's example, if it has one. */
  opener: (place: RowAndColumn) => (() => void) | null;
  children: (onChoose: (place: RowAndColumn) => void) => ReactNode;
}

/** A titled matrix that can be saved, and whose cells open examples. */
function Matrix({ cells, hint, about = [], fileName, opener, children, ...figure }: MatrixProps) {
  const { title, rowNames, columnNames, values } = figure;
  const common = useCommonWords();
  const [chosen, setChosen] = useState<RowAndColumn>();
  // A heat map's cells are too small to open at the first click.
  const large = values.length > MAX_TABLE_ROWS;
  const open = chosen && values.at(chosen.row)?.[chosen.col] !== undefined && opener(chosen);

  const table = () => [
    ['', ...columnNames],
    ...values.map((row, r) => [rowNames[r], ...Array.from(row)]),
  ];

  return (
    <>
      <Heading>
        <h3>{title}</h3>
        {large && (
          <Button small icon={ArrowUpRight} disabled={!open} onClick={open || undefined}>
            {common.openInRecall}
          </Button>
        )}
        <FigureMenu
          fileName={fileName}
          svg={() => matrixSvg({ ...figure, about: [...about, cells] })}
          table={table}
        />
      </Heading>
      {children(large ? setChosen : (place) => opener(place)?.())}
      <Hint>
        {cells} {hint}
      </Hint>
    </>
  );
}

export function Confusion({ testbed, model, survey, level }: SurveyProps) {
  const { pairs, inputs } = testbed;
  const all = useWords(robustnessWords);
  const words = all.confusion;
  const stored = useStoredWords(testbed.codes);
  const nameOf = useModelName();
  const confusion = survey.confusions[level];
  const width = survey.codes.length + 1;
  const counts = useMemo(
    () => survey.codes.map((_, r) => [...confusion.counts.subarray(r * width, (r + 1) * width)]),
    [survey, confusion, width],
  );
  // Pairs that share a code are one row, under the first one's label.
  const classes = survey.codes.map((pair) => pairs[pair]);
  const rowNames = classes.map((_, at) => pairLabel(classes, at));
  const columnNames = [...rowNames, words.none];
  const title = words.title(inputs.levels[level]);

  function opener({ row, col }: RowAndColumn) {
    const cell = row * width + col;
    if (confusion.counts[cell] === 0) return null;
    return () => openExample(model, inputs.image(confusion.inputs[cell]), confusion.sources[cell]);
  }

  return (
    <Matrix
      title={title}
      about={[
        `${all.network}: ${nameOf(model)}. ${aboutMemory(all, testbed)}`,
        aboutInputs(all, testbed),
      ]}
      cells={stored.confusionCells}
      hint={words.hint}
      shade={confusionShade}
      fileName="confusion"
      values={counts}
      {...{ rowNames, columnNames, opener }}
    >
      {(onChoose) => (
        <ConfusionMatrix label={title} {...{ counts, rowNames, columnNames, onChoose }} />
      )}
    </Matrix>
  );
}

type DistancesProps = Pick<SurveyProps, 'testbed' | 'model'>;

function DistanceMatrix({
  testbed: { pairs },
  model,
  values,
}: DistancesProps & { values: Int16Array[] }) {
  const language = useLanguage();
  const words = useWords(robustnessWords).distances;
  const valueAt = useCallback((row: number, col: number) => values[row][col], [values]);
  const names = pairs.map((_, pair) => pairLabel(pairs, pair));
  const limit = limitOf(values);

  const opener =
    ({ row, col }: RowAndColumn) =>
    () => {
      const { image } = pairs[row];
      const half = differences(image, pairs[col].image).filter((_, at) => at % 2 === 1);
      openExample(model, flipped(image, half), row);
    };

  return (
    <Matrix
      fileName="distances"
      rowNames={names}
      columnNames={names}
      shade={(distance) => distance}
      {...{ ...words, values, opener }}
    >
      {(onChoose) =>
        values.length > MAX_TABLE_ROWS ? (
          <HeatMap
            {...{ limit, valueAt, onChoose }}
            label={words.title}
            rows={values.length}
            cols={values.length}
            maxHeight={320}
            describe={({ row, col }) => `${names[row]} ↔ ${names[col]}`}
          />
        ) : (
          <CellTable
            label={words.title}
            rows={[
              [GAP, ...names.map(brief).map(headCell)],
              ...values.map((distances, row) => [
                { kind: 'name', text: brief(names[row]) } as const,
                ...Array.from(distances, (value, col) => ({
                  ...valueCell(language, value, limit),
                  address: String(row * values.length + col),
                })),
              ]),
            ]}
            onActivate={(cell) =>
              onChoose({ row: Math.floor(+cell / values.length), col: +cell % values.length })
            }
          />
        )
      }
    </Matrix>
  );
}

export function Distances(props: DistancesProps) {
  const job = useJob('robustness.distances', props.testbed.pairs, { rest: true });
  return (
    <Live job={job}>
      {job.status === 'done' && <DistanceMatrix {...props} values={job.output} />}
    </Live>
  );
}
