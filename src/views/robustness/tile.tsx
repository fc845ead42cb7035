import type { ReactNode } from 'react';
import type { Grid, Vector } from '../../engine/index.ts';
import { useCommonWords } from '../../ui/appearance.ts';
import { Picture } from '../../ui/grid/picture.tsx';
import styles from './robustness.module.css';

export const TILES_A_PAGE = 15;

interface TileProps {
  grid: Grid;
  image: Vector;
  against?: Vector;
  onOpen: () => void;
  children: ReactNode;
}

/** An image with a few facts under it, which opens in Recall. */
export function Tile({ onOpen, children, ...picture }: TileProps) {
  const { openInRecall } = useCommonWords();
  return (
    <li>
      <button type="button" className={styles.tile} title={openInRecall} onClick={onOpen}>
        <Picture {...picture} size={64} />
        {children}
      </button>
    </li>
  );
}
