import {
  memo,
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import type { Language } from '../../i18n/language.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import { placeAfterKey } from '../arrow-keys.ts';
import { classes } from '../classes.ts';
import { signGlyph } from '../grid/cells.ts';
import styles from './matrix.module.css';
import { tint } from './scale.ts';

export interface TableCell {
  readonly kind: 'head' | 'name' | 'value' | 'state' | 'plain' | 'plus' | 'minus' | 'zero' | 'gap';
  readonly text?: ReactNode;
  /** Small print before the text, such as the value that it came from. */
  readonly before?: string;
  /** Small print under the text. */
  readonly under?: string;
  readonly tint?: string;
  /** A cell with an address can be pointed at, focused and chosen. */
  readonly address?: string;
  readonly emphasis?: 'wash' | 'lit' | 'chosen';
  /** Underlines a damaged or wrong cell. */
  readonly mark?: boolean;
  readonly span?: number;
}

export const GAP: TableCell = { kind: 'gap' };

export const headCell = (text: ReactNode): TableCell => ({ kind: 'head', text });

export const signCell = (value: number, binary = false): TableCell => ({
  kind: value > 0 ? 'plus' : value < 0 ? 'minus' : 'zero',
  text: signGlyph(value, binary),
});

export const valueCell = (
  language: Language,
  value: number,
  limit: number,
  digits?: number,
): TableCell => ({
  kind: 'value',
  text: formatNumber(language, value, digits),
  tint: tint(value, limit),
});

const Cell = memo(function Cell(cell: TableCell & { tabStop: boolean; top: boolean }) {
  const heads = (cell.kind === 'head' || cell.kind === 'name') && Boolean(cell.text);
  const Tag = heads ? 'th' : 'td';
  return (
    <Tag
      className={styles[cell.kind]}
      scope={heads ? (cell.top ? 'col' : 'row') : undefined}
      colSpan={cell.span}
      style={cell.tint ? { backgroundColor: cell.tint } : undefined}
      tabIndex={cell.address ? (cell.tabStop ? 0 : -1) : undefined}
      data-address={cell.address}
      data-emphasis={cell.emphasis}
      data-mark={cell.mark || undefined}
    >
      {cell.before && <small>{cell.before}</small>}
      {cell.text}
      {cell.under && <small className={styles.under}>{cell.under}</small>}
    </Tag>
  );
});

export interface Pointing<Address> {
  /** The pointer is over a cell, or has left. */
  onHover?: (address: Address | null) => void;
  /** A cell was focused, clicked or tapped. */
  onChoose?: (address: Address) => void;
}

interface CellTableProps extends Pointing<string> {
  label: string;
  rows: readonly (readonly TableCell[])[];
  /** A click, Enter or Space on a cell, for a table whose cells open something. */
  onActivate?: (address: string) => void;
  /** May set --width, --height and --font for the cells. */
  className?: string;
  /** The address of a cell that the table scrolls sideways to. */
  inSight?: string;
}

/** Centres a cell that is out of sight or near an edge. The page stays where it is. */
function scrollTo(frame: HTMLElement, address: string): void {
  const cell = frame.querySelector<HTMLElement>(`[data-address="${address}"]`);
  if (!cell || cell.matches(':hover')) return;
  const left = cell.offsetLeft - frame.scrollLeft;
  const margin = 2 * cell.offsetWidth;
  if (left < margin || left + margin > frame.clientWidth)
    frame.scrollLeft = cell.offsetLeft + (cell.offsetWidth - frame.clientWidth) / 2;
}

const addressOf = ({ target }: SyntheticEvent) =>
  (target as Element).closest<HTMLElement>('[data-address]')?.dataset.address;

/** A table of numbers and signs on the signed scale. It is one tab stop, and arrows move in it. */
export function CellTable({
  label,
  rows,
  onHover,
  onChoose,
  onActivate,
  className,
  inSight,
}: CellTableProps) {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const scroller = frame.current;
    if (!scroller?.firstElementChild || !inSight) return;
    // The cell also moves when other numbers make the table wider.
    const observer = new ResizeObserver(() => scrollTo(scroller, inSight));
    observer.observe(scroller.firstElementChild);
    return () => observer.disconnect();
  }, [inSight]);
  const [visited, setVisited] = useState<string>();
  const stops = rows
    .map((row) => row.flatMap((cell) => cell.address ?? []))
    .filter((row) => row.length > 0);
  const stop = stops.some((row) => row.includes(visited ?? '')) ? visited : stops[0]?.[0];

  function activate(event: SyntheticEvent) {
    const address = addressOf(event);
    if (address) (onActivate ?? onChoose)?.(address);
  }

  function onKeyDown(event: KeyboardEvent) {
    const address = addressOf(event);
    if (!address) return;
    if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      return activate(event);
    }
    const row = stops.findIndex((addresses) => addresses.includes(address));
    const next = placeAfterKey(
      event,
      { row, col: stops[row].indexOf(address) },
      stops.length,
      stops[row].length,
    );
    const target = next && (stops[next.row][next.col] ?? stops[next.row].at(-1));
    if (target)
      event.currentTarget.querySelector<HTMLElement>(`[data-address="${target}"]`)?.focus();
  }

  return (
    <div ref={frame} className={classes(styles.frame, className)} tabIndex={stop ? undefined : 0}>
      <table
        role={stop ? 'grid' : undefined}
        aria-label={label}
        className={styles.table}
        onPointerOver={(event) =>
          event.pointerType !== 'touch' && onHover?.(addressOf(event) ?? null)
        }
        onPointerLeave={() => onHover?.(null)}
        onFocus={(event) => {
          const address = addressOf(event);
          setVisited(address);
          if (address) onChoose?.(address);
        }}
        onClick={activate}
        onKeyDown={onKeyDown}
      >
        <tbody>
          {rows.map((row, r) => (
            <tr key={r}>
              {row.map((cell, c) => (
                <Cell key={c} {...cell} top={r === 0} tabStop={cell.address === stop} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
