import type { ReactNode } from 'react';
import type { Grid, Vector } from '../../engine/index.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { CodeBits } from '../../ui/grid/code-bits.tsx';
import { Picture } from '../../ui/grid/picture.tsx';
import { showsCodes } from '../../workspace/models.ts';
import styles from './why.module.css';

interface StateFigureProps {
  caption: ReactNode;
  grid: Grid;
  size: number;
  image?: Vector | null;
  code?: Vector | null;
  /** Pixels that differ from this image get a dot. */
  against?: Vector | null;
  children?: ReactNode;
}

/** An image, a code or both, under a caption. */
export function StateFigure({ caption, image, code, children, ...picture }: StateFigureProps) {
  const withCodes = useWorkspace(({ settings }) => showsCodes(settings));
  return (
    <figure className={styles.state}>
      <figcaption>{caption}</figcaption>
      {image && <Picture image={image} {...picture} />}
      {code && withCodes && <CodeBits code={code} />}
      {children}
    </figure>
  );
}
