import { Download } from 'lucide-react';
import { toCsv, type CsvRows } from '../../formats/csv.ts';
import { useCommonWords, useLanguage } from '../appearance.ts';
import { Button } from '../controls/button.tsx';
import { download } from '../download.ts';
import { Row } from '../layout.tsx';

interface SaveButtonsProps {
  /** The name of the saved files, without an ending. */
  fileName: string;
  svg: () => string | undefined;
  table: () => CsvRows;
}

/** Saves a figure as SVG, and its numbers as CSV. */
export function SaveButtons({ fileName, svg, table }: SaveButtonsProps) {
  const language = useLanguage();
  const words = useCommonWords().chart;
  function saveSvg() {
    const text = svg();
    if (text) download(`${fileName}.svg`, text, 'image/svg+xml');
  }
  const saveCsv = () => download(`${fileName}.csv`, toCsv(table(), language), 'text/csv');
  return (
    <Row>
      <Button small icon={Download} label={words.saveSvg} onClick={saveSvg}>
        SVG
      </Button>
      <Button small icon={Download} label={words.saveCsv} onClick={saveCsv}>
        CSV
      </Button>
    </Row>
  );
}
