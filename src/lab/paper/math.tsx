import { createElement, type ReactNode } from 'react';
import { tokensOf, type Formula, type Term } from '../../course/report/formula.ts';
import styles from './paper.module.css';

// React's types do not list MathML's elements.
const tag = (name: string, ...children: ReactNode[]) => createElement(name, null, ...children);

const TAGS = { name: 'mi', variable: 'mi', number: 'mn', space: 'mtext', sign: 'mo' };

function tokens(source: string): ReactNode[] {
  return tokensOf(source).map(({ kind, text }, at, all) => {
    if (kind !== 'sign') return tag(TAGS[kind], text);
    // A plus or minus that follows no operand is a number's own sign, and takes no space.
    const unary = '+−'.includes(text) && /^[=(<>]$/.test(all[at - 1]?.text ?? '');
    return createElement('mo', { stretchy: 'false', form: unary ? 'prefix' : undefined }, text);
  });
}

const row = (formula: Formula) => tag('mrow', ...formula.flatMap(term));

const table = (className: string, columnalign: string, rows: readonly ReactNode[][]) =>
  createElement(
    'mtable',
    { className, columnalign },
    ...rows.map((cells) => tag('mtr', ...cells.map((cell) => tag('mtd', cell)))),
  );

function term(node: Term): ReactNode[] {
  if (typeof node === 'string') return tokens(node);
  if ('cases' in node) {
    const cells = node.cases.map((line) => line.map(row));
    return [tag('mrow', tag('mo', '{'), table(styles.cases, 'left', cells))];
  }
  if ('matrix' in node) {
    // A number and its sign are one token, so that no browser can part them.
    const cells = node.matrix.map((numbers) => numbers.map((number) => tag('mn', number)));
    return [table(styles.matrix, 'right', cells)];
  }
  if ('over' in node) return [tag('mfrac', row([node.over]), row([node.under]))];
  if ('sum' in node) {
    return [tag('munderover', tag('mo', '∑'), row([node.from]), row([node.to])), row(node.sum)];
  }
  const { base, sub, sup } = node;
  const scripts = [base, sub, sup].flatMap((part) => (part ? [row([part])] : []));
  return [tag(`m${sub ? 'sub' : ''}${sup ? 'sup' : ''}`, ...scripts)];
}

export function MathFormula({ formula }: { formula: Formula }) {
  return createElement('math', { display: 'block' }, row(formula));
}
