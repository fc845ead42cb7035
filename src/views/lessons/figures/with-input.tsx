import type { ReactNode } from 'react';
import { lessonWords } from '../../../i18n/lessons/index.ts';
import { SlideInput } from '../../../networks/slides/slide-input.tsx';
import { useWords } from '../../../ui/appearance.ts';
import { CodeBits } from '../../../ui/grid/code-bits.tsx';
import { Picture } from '../../../ui/grid/picture.tsx';
import { paintInput } from '../../../workspace/edits/input.ts';
import type { Workspace } from '../../../workspace/workspace.ts';
import type { Change } from '../step.ts';
import styles from './with-input.module.css';

export interface WithInputProps {
  workspace: Workspace;
  change: Change<Workspace>;
  /** On a phone the input stands beside the figure, and not over it. */
  beside?: boolean;
  /** The stored images are shown with their codes. */
  withCodes?: boolean;
  /** What a phone shows under the input. */
  now?: ReactNode;
  children: ReactNode;
}

/** A figure with the input to draw on, and the stored images. */
export function WithInput({ workspace, change, beside, withCodes, now, children }: WithInputProps) {
  const { tiles } = useWords(lessonWords);
  const { grid, pairs } = workspace;
  return (
    <div className={styles.withInput} data-beside={beside || undefined}>
      <div className={styles.input}>
        <p>{tiles.input}</p>
        <SlideInput
          workspace={workspace}
          largestCell={60}
          onPaint={(neurons, value, stroke) => change(paintInput(neurons, value), stroke)}
        />
      </div>
      <div className={styles.stored}>
        <p>{tiles.stored}</p>
        <ul>
          {pairs.map(({ label, image, code }) => (
            <li key={label}>
              <Picture {...{ grid, image, label }} size={70} />
              {withCodes && <CodeBits code={code} />}
            </li>
          ))}
        </ul>
      </div>
      {now && <div className={styles.now}>{now}</div>}
      {children}
    </div>
  );
}
