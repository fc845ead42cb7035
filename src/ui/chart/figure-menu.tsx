import { ChartLine, Download, Ellipsis, Table2 } from 'lucide-react';
import { toCsv, type CsvRows } from '../../formats/csv.ts';
import { useCommonWords, useLanguage } from '../appearance.ts';
import { Button } from '../controls/button.tsx';
import { download } from '../download.ts';
import { Menu } from '../layout.tsx';
import { Popover } from '../popover.tsx';

interface FigureMenuProps {
  /** The name of the saved files, without an ending. */
  fileName: string;
  svg: () => string | undefined;
  table: () => CsvRows;
  /** For a figure that can be shown as a table. */
  asTable?: { readonly shown: boolean; readonly toggle: () => void };
}

/** Shows a figure's numbers, saves it as SVG, and saves its numbers as CSV. */
export function FigureMenu({ fileName, svg, table, asTable }: FigureMenuProps) {
  const language = useLanguage();
  const words = useCommonWords().chart;
  function saveSvg() {
    const text = svg();
    if (text) download(`${fileName}.svg`, text, 'image/svg+xml');
  }
  const saveCsv = () => download(`${fileName}.csv`, toCsv(table(), language), 'text/csv');
  const items = (close: () => void) => (
    <Menu onClick={close}>
      {asTable && (
        <Button look="quiet" icon={asTable.shown ? ChartLine : Table2} onClick={asTable.toggle}>
          {asTable.shown ? words.showChart : words.showTable}
        </Button>
      )}
      <Button look="quiet" icon={Download} onClick={saveSvg}>
        {words.saveSvg}
      </Button>
      <Button look="quiet" icon={Download} onClick={saveCsv}>
        {words.saveCsv}
      </Button>
    </Menu>
  );
  return <Popover small look="quiet" icon={Ellipsis} label={words.menu} content={items} />;
}
