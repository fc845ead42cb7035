import { ArrowUpRight, Download } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { differences, flipped, type Vector } from '../../engine/index.ts';
import { toCsv } from '../../formats/csv.ts';
import { pairLabel } from '../../i18n/diagnosis/pair-label.ts';
import { robustnessWords } from '../../i18n/robustness/index.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import type { Place } from '../../ui/arrow-keys.ts';
import { Button } from '../../ui/controls/button.tsx';
import { download } from '../../ui/download.ts';
import { Heading, Hint } from '../../ui/layout.tsx';
import { CellTable, GAP, headCell, valueCell } from '../../ui/matrix/cell-table.tsx';
import { ConfusionMatrix } from '../../ui/matrix/confusion-matrix.tsx';
import { HeatMap } from '../../ui/matrix/heat-map.tsx';
import { limitOf } from '../../ui/matrix/scale.ts';
import { Live } from './live.tsx';
import { openExample, type SurveyProps } from './study.ts';
import { useCount } from './use-count.ts';

/** Larger matrices are heat maps, whose cells are too small to open at the first click. */
const MOST_TABLE_ROWS = 26;

interface MatrixProps {
  words: { title: string; hint: string };
  fileName: string;
  rowNames: readonly string[];
  columnNames: readonly string[];
  values: readonly Vector[];
  /** What opens a cell's example, if it has one. */
  opener: (place: Place) => (() => void) | null;
  children: (onChoose: (place: Place) => void) => ReactNode;
}

/** A titled matrix that saves as CSV, and whose cells open examples. */
function Matrix({ words, fileName, rowNames, columnNames, values, opener, children }: MatrixProps) {
  const language = useLanguage();
  const common = useCommonWords();
  const [chosen, setChosen] = useState<Place>();
  const large = values.length > MOST_TABLE_ROWS;
  const open = chosen && values.at(chosen.row)?.[chosen.col] !== undefined && opener(chosen);

  function save() {
    const rows = [
      ['', ...columnNames],
      ...values.map((row, r) => [rowNames[r], ...Array.from(row)]),
    ];
    download(`${fileName}.csv`, toCsv(rows, language), 'text/csv');
  }

  return (
    <>
      <Heading>
        <h3>{words.title}</h3>
        {large && (
          <Button small icon={ArrowUpRight} disabled={!open} onClick={open || undefined}>
            {common.openInWorkbench}
          </Button>
        )}
        <Button small icon={Download} label={common.chart.saveCsv} onClick={save}>
          CSV
        </Button>
      </Heading>
      {children(large ? setChosen : (place) => opener(place)?.())}
      <Hint>{words.hint}</Hint>
    </>
  );
}

export function Confusion({ study: { pairs, inputs }, spec, survey, level }: SurveyProps) {
  const words = useWords(robustnessWords).confusion;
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

  function opener({ row, col }: Place) {
    const cell = row * width + col;
    if (confusion.counts[cell] === 0) return null;
    return () => openExample(spec, inputs.image(confusion.inputs[cell]), confusion.sources[cell]);
  }

  return (
    <Matrix
      words={{ ...words, title }}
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

type DistancesProps = Pick<SurveyProps, 'study' | 'spec'>;

function DistanceMatrix({
  study: { pairs },
  spec,
  values,
}: DistancesProps & { values: Int16Array[] }) {
  const language = useLanguage();
  const words = useWords(robustnessWords).distances;
  const valueAt = useCallback((row: number, col: number) => values[row][col], [values]);
  const names = pairs.map((_, pair) => pairLabel(pairs, pair));
  const limit = limitOf(values);

  const opener =
    ({ row, col }: Place) =>
    () => {
      const { image } = pairs[row];
      const half = differences(image, pairs[col].image).filter((_, at) => at % 2 === 1);
      openExample(spec, flipped(image, half), row);
    };

  return (
    <Matrix
      fileName="distances"
      rowNames={names}
      columnNames={names}
      {...{ words, values, opener }}
    >
      {(onChoose) =>
        values.length > MOST_TABLE_ROWS ? (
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
              [GAP, ...names.map(headCell)],
              ...values.map((distances, row) => [
                { kind: 'name', text: names[row] } as const,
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
  const job = useCount('robustness.distances', props.study.pairs);
  return (
    <Live job={job}>
      {job.status === 'done' && <DistanceMatrix {...props} values={job.output} />}
    </Live>
  );
}
