import { useRef, useState, type ReactNode } from 'react';
import type { CsvRows } from '../../formats/csv.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { useLanguage } from '../appearance.ts';
import { Pager, usePage } from '../controls/pager.tsx';
import { Heading, Stack, PlainTable } from '../layout.tsx';
import { FigureMenu } from './figure-menu.tsx';
import { svgFile, type Caption } from './svg-file.ts';

interface ChartFigureProps extends Caption {
  /** The name of the saved files, without an ending. */
  fileName: string;
  /** The chart's numbers; the first row names the columns. */
  table: CsvRows;
  /** A `Plot`, or a chart built on one. */
  children: ReactNode;
}

/** A titled chart that can be read as a table, and saved as SVG or CSV. */
export function ChartFigure({ title, about, fileName, table, children }: ChartFigureProps) {
  const language = useLanguage();
  const holder = useRef<HTMLDivElement>(null);
  const [asTable, setAsTable] = useState(false);
  const page = usePage(table.length - 1, 20);
  const shown = (row: CsvRows[number]) =>
    row.map((cell) => (typeof cell === 'number' ? formatNumber(language, cell, 4) : cell));

  function drawn() {
    const svg = holder.current?.querySelector('svg');
    return svg ? svgFile(svg, { title, about }) : undefined;
  }

  return (
    <Stack role="figure" aria-label={title}>
      <Heading>
        <h3>{title}</h3>
        <FigureMenu
          fileName={fileName}
          svg={drawn}
          table={() => table}
          asTable={{ shown: asTable, toggle: () => setAsTable(!asTable) }}
        />
      </Heading>
      <div ref={holder} hidden={asTable}>
        {children}
      </div>
      {asTable && (
        <>
          <PlainTable
            label={title}
            head={shown(table[0])}
            rows={page.shown.map((r) => shown(table[r + 1]))}
          />
          <Pager page={page} label={title} />
        </>
      )}
    </Stack>
  );
}
