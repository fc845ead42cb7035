import type { Block, Caption, Counted, Inline, TableContent } from './document.ts';
import type { Drawing } from './drawing.ts';
import type { Formula } from './formula.ts';

/**
 * Reads `$s_p$` and `$W^T$` as symbols, and what `cite` gives as references. Only for sentences
 * that hold none of a user's text.
 */
export function withSymbols(sentence: string): Inline[] {
  const unbroken = sentence.replace(/ (?=\(?\$\w+#)/g, '\u00a0');
  return unbroken.split('$').map((part, at) => {
    if (at % 2 === 0) return part.replaceAll(' = ', '\u00a0=\u00a0');
    const [cites, number] = part.split('#');
    if (number) return { cites: cites as Counted, number: Number(number) };
    const [main, sup] = part.split('^');
    const [symbol, sub] = main.split('_');
    return { symbol, sub, sup };
  });
}

/** Plain text, text with symbols, or nothing. */
type Sentence = string | readonly Inline[] | false | null | undefined;

function paragraphOf(sentences: readonly Sentence[]): Inline[] {
  const text: Inline[] = [];
  const parts = sentences.flatMap((sentence) => (sentence ? [' ', sentence].flat() : []));
  for (const part of parts.slice(1)) {
    const last = text.at(-1);
    if (typeof part === 'string' && typeof last === 'string') text[text.length - 1] = last + part;
    else text.push(part);
  }
  return text;
}

/** Collects a paper's blocks, and numbers them. */
export class Composer {
  readonly blocks: Block[] = [];
  readonly #next = { section: 1, subsection: 1, table: 1, figure: 1, formula: 1 };
  readonly #formulas = new Map<string, number>();
  readonly #words: Record<'table' | 'figure', string>;

  constructor(words: Record<'table' | 'figure', string>) {
    this.#words = words;
  }

  /** A reference to the table or figure that comes next, for `withSymbols`. */
  cite(kind: 'table' | 'figure'): string {
    return `$${kind}#${this.#next[kind]}$`;
  }

  /** The same to an earlier formula, by its name. */
  citeFormula(name: string): string {
    return `($formula#${this.#formulas.get(name)}$)`;
  }

  section(text: string): void {
    this.blocks.push({ kind: 'heading', text, number: this.#next.section++ });
    this.#next.subsection = 1;
  }

  subsection(text: string): void {
    const number = `${this.#next.section - 1}.${this.#next.subsection++}`;
    this.blocks.push({ kind: 'subheading', text, number });
  }

  /** `above` stands on a line of its own, as "Appendix A" does. */
  part(text: string, newPage = false, above?: string): void {
    this.blocks.push({ kind: 'heading', text, newPage, above });
  }

  /** A paragraph of the sentences that are there; nothing, if there are none. */
  say(...sentences: Sentence[]): void {
    const text = paragraphOf(sentences);
    if (text.length > 0) this.blocks.push({ kind: 'paragraph', text });
  }

  /** The same, for sentences that hold symbols or references and none of a user's text. */
  explain(...sentences: (string | false | undefined)[]): void {
    this.say(...sentences.map((sentence) => sentence && withSymbols(sentence)));
  }

  /** Such a paragraph that stays on one page with what it introduces. */
  lead(...sentences: (string | false | undefined)[]): void {
    const text = paragraphOf(sentences.map((sentence) => sentence && withSymbols(sentence)));
    this.blocks.push({ kind: 'paragraph', text, leads: true });
  }

  list(lead: string, items: readonly string[]): void {
    this.blocks.push({ kind: 'paragraph', text: [lead], leads: true }, { kind: 'list', items });
  }

  /** Only a formula that is cited has a name, and so a number. */
  formula(formula: Formula, { name, small }: { name?: string; small?: boolean } = {}): void {
    const number = name ? this.#next.formula++ : undefined;
    if (name && number) this.#formulas.set(name, number);
    this.blocks.push({ kind: 'formula', formula, number, small });
  }

  table(title: string, content: TableContent): void {
    this.blocks.push({ kind: 'table', caption: this.#caption('table', title), ...content });
  }

  figure(title: string, drawing: Drawing): void {
    this.blocks.push({ kind: 'figure', caption: this.#caption('figure', title), drawing });
  }

  code(lead: string, text: string): void {
    this.lead(lead);
    this.blocks.push({ kind: 'code', text: text.trimEnd() });
  }

  #caption(kind: 'table' | 'figure', title: string): Caption {
    return { word: this.#words[kind], number: this.#next[kind]++, title };
  }
}
