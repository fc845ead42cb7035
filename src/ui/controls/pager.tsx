import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { range } from '../../engine/index.ts';
import { useCommonWords } from '../appearance.ts';
import { Button } from './button.tsx';
import styles from './controls.module.css';

export interface Page {
  readonly first: number;
  readonly size: number;
  readonly total: number;
  /** The indices on this page. */
  readonly shown: number[];
  /** Turns to the page that holds an index. */
  readonly turnTo: (index: number) => void;
}

/** The page of a long list that holds index `at`. */
export function pageAt(at: number, total: number, size: number, turnTo: Page['turnTo']): Page {
  const first = Math.floor(Math.max(0, Math.min(at, total - 1)) / size) * size;
  return {
    first,
    size,
    total,
    turnTo,
    shown: range(Math.min(size, total - first)).map((i) => first + i),
  };
}

export function usePage(total: number, size: number): Page {
  const [at, turnTo] = useState(0);
  return pageAt(at, total, size, turnTo);
}

/** Turns the pages of a list. With one page, it shows nothing. */
export function Pager({ page, label }: { page: Page; label: string }) {
  const words = useCommonWords().pager;
  const { first, size, total, shown, turnTo } = page;
  if (total <= size) return null;
  const atEnd = first + size >= total;
  return (
    <span role="group" aria-label={label} className={styles.pager}>
      <Button
        small
        look="quiet"
        icon={ChevronLeft}
        label={words.previous}
        aria-disabled={first === 0}
        onClick={() => first > 0 && turnTo(first - size)}
      />
      {words.range(first + 1, first + shown.length, total)}
      <Button
        small
        look="quiet"
        icon={ChevronRight}
        label={words.next}
        aria-disabled={atEnd}
        onClick={() => !atEnd && turnTo(first + size)}
      />
    </span>
  );
}
