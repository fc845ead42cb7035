import { Presentation } from 'lucide-react';
import { NETWORKS, type NetworkKind } from '../../engine/index.ts';
import { howWords } from '../../i18n/en/how.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Formula } from '../../ui/formula.tsx';
import { Hint, Row } from '../../ui/layout.tsx';
import { activationsOf, modelOf } from '../../workspace/models.ts';
import { openSlideShow } from '../../store/slide-show.ts';
import { explanationOf } from './explanation.ts';
import styles from './how.module.css';

export function HowItWorks({ kind }: { kind: NetworkKind }) {
  const words = useWords(howWords);
  const workspace = useWorkspace();
  return (
    <>
      <p className={styles.idea}>{words.ideas[kind]}</p>
      {activationsOf(workspace.settings, kind) && <p>{words.typed}</p>}
      <ol className={styles.steps}>
        {explanationOf(useLanguage(), modelOf(workspace, kind)).map(({ text, formulas }) => (
          <li key={text}>
            <p>{text}</p>
            {formulas.length > 0 && (
              <div>
                {formulas.map((formula) => (
                  <Formula key={formula} text={formula} />
                ))}
              </div>
            )}
          </li>
        ))}
      </ol>
      {workspace.settings.conventions.states === 'binary' && <p>{words.binary}</p>}
      {workspace.pairs.length > 0 && (
        <Hint>
          {NETWORKS[kind].sides.includes('code') ? words.symbols : words.symbolsWithoutCodes}
        </Hint>
      )}
      <Row>
        <Button look="primary" icon={Presentation} onClick={() => openSlideShow('present', kind)}>
          {words.watch}
        </Button>
      </Row>
    </>
  );
}
