import type { Language } from '../../i18n/language.ts';
import type { Margins } from '../../workspace/lab-work.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Drawing } from './drawing.ts';
import type { Formula } from './formula.ts';

/** A4, in millimetres. */
export const PAGE = { width: 210, height: 297 } as const;

/** A symbol in running text, such as sₚ. */
export interface Symbolic {
  readonly symbol: string;
  readonly sub?: string;
  readonly sup?: string;
}

export type Counted = 'table' | 'figure' | 'formula';

/** The number of a table, a figure or a formula, where a sentence cites it. */
export interface Reference {
  readonly cites: Counted;
  readonly number: number;
}

export type Inline = string | Symbolic | Reference;

/** "Table 1 – Title" */
export interface Caption {
  readonly word: string;
  readonly number: number;
  readonly title: string;
}

/** Rows that share the name in their first column, and stay on one page. */
export interface RowGroup {
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
}

export interface TableContent {
  readonly head: readonly string[];
  /** In proportion to each other. */
  readonly widths: readonly number[];
  readonly groups: readonly RowGroup[];
  /** The rows in a band, if the table goes on in bands. Each has its own head, so the first is not repeated. */
  readonly band?: number;
  /** Its groups can be long, so a page may end within one. */
  readonly parted?: boolean;
}

export type Block =
  /** A heading without a number is centred. */
  | { kind: 'heading'; text: string; number?: number; newPage?: boolean; above?: string }
  /** A part of the section before it. `number` is as "4.1". */
  | { kind: 'subheading'; text: string; number: string }
  /** One that `leads` into the next block stays on its page. */
  | { kind: 'paragraph'; text: readonly Inline[]; leads?: boolean }
  | { kind: 'list'; items: readonly string[] }
  | { kind: 'formula'; formula: Formula; number?: number; small?: boolean }
  | ({ kind: 'table'; caption: Caption } & TableContent)
  | { kind: 'figure'; caption: Caption; drawing: Drawing }
  | { kind: 'code'; text: string };

/** The title page, from top to bottom. */
export interface Cover {
  readonly institution: readonly string[];
  readonly title: string;
  readonly subject: readonly string[];
  readonly people: readonly (readonly string[])[];
  readonly place: string;
}

/** The one description from which the preview, the print and the Word file are made. */
export interface Paper {
  readonly language: Language;
  readonly title: string;
  readonly margins: Margins;
  readonly cover: Cover | null;
  readonly blocks: readonly Block[];
  /** What a report was made from, which its Word file carries for marking. */
  readonly work?: Workspace;
}

export const textWidth = ({ left, right }: Margins) => PAGE.width - left - right;

export const captionText = ({ word, number, title }: Caption) => `${word} ${number} – ${title}`;

/** Whether a page may end after each group. A short table moves whole to the next page, and so does a band. */
export function pageBreaks({ groups, band = 1 }: TableContent): boolean[] {
  const isShort = groups.reduce((count, { rows }) => count + rows.length, 0) <= 12;
  return groups.map((_, g) => g === groups.length - 1 || (!isShort && (g + 2) % band === 0));
}

export function columnShares({ widths }: TableContent): number[] {
  const total = widths.reduce((sum, width) => sum + width);
  return widths.map((width) => width / total);
}
