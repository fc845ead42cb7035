import type { Worksheet } from '../../../course/worksheet.ts';
import { paintStored, redrawnPairs, resetDigits } from '../../../course/edits.ts';
import { labWords } from '../../../i18n/en/lab.ts';
import { pairLabel } from '../../../i18n/pair-label.ts';
import { edit, useWorkspace } from '../../../store/workspace-store.ts';
import { useCommonWords, useWords } from '../../../ui/appearance.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Pager, usePage } from '../../../ui/controls/pager.tsx';
import { CodeBits } from '../../../ui/grid/code-bits.tsx';
import { Card, Hint } from '../../../ui/layout.tsx';
import { useIsClasswork } from '../../../lab/use-lab.ts';
import { Editor } from './editor.tsx';
import styles from './tasks.module.css';

export function PatternsCard({ worksheet }: { worksheet: Worksheet }) {
  const { grid, pairs, builtInVariant } = worksheet;
  const words = useWords(labWords).patterns;
  const { quote } = useCommonWords();
  const redrawn = useWorkspace((workspace) => redrawnPairs(workspace).length > 0);
  const fixed = useIsClasswork();
  const page = usePage(pairs.length, grid.rows * grid.cols > 35 ? 3 : 10);

  return (
    <Card
      title={words.title}
      actions={
        <>
          <Pager page={page} label={words.pairs} />
          {builtInVariant !== undefined && (
            <Button small disabled={!redrawn} onClick={() => edit(resetDigits)}>
              {words.reset}
            </Button>
          )}
        </>
      }
    >
      <div className={styles.patterns}>
        {page.shown.map((p) => (
          <div key={p} className={styles.pattern}>
            <Editor
              label={words.image(quote(pairLabel(pairs, p)))}
              grid={grid}
              image={pairs[p].image}
              change={(units, value) => paintStored(p, units, value)}
            />
            <div>
              <h3>{pairLabel(pairs, p)}</h3>
              <CodeBits code={pairs[p].code} />
            </div>
          </div>
        ))}
      </div>
      {!fixed && <Hint>{words.hint}</Hint>}
    </Card>
  );
}
