import { Fragment, type ReactNode } from 'react';
import {
  captionText,
  columnShares,
  pageBreaks,
  type Block,
  type Inline,
} from '../../course/report/document.ts';
import { FIGURE_FONT, greyColour, type Drawing } from '../../course/report/drawing.ts';
import { classes } from '../../ui/classes.ts';
import { MathFormula } from './math.tsx';
import styles from './paper.module.css';

function inline(part: Inline, key: number): ReactNode {
  if (typeof part === 'string') return part;
  if ('cites' in part) return part.number;
  const { symbol, sub, sup } = part;
  return (
    <Fragment key={key}>
      {symbol.length === 1 ? <i>{symbol}</i> : symbol}
      {sub && (
        <sub>
          <i>{sub}</i>
        </sub>
      )}
      {sup && <sup>{sup}</sup>}
    </Fragment>
  );
}

const paint = (grey?: number) => (grey === undefined ? 'none' : greyColour(grey));

function Figure({ drawing, title }: { drawing: Drawing; title: string }) {
  const { width, height, shapes, texts } = drawing;
  return (
    <svg
      role="img"
      aria-label={title}
      viewBox={`0 0 ${width} ${height}`}
      width={`${width}mm`}
      height={`${height}mm`}
      fontFamily={FIGURE_FONT}
      textAnchor="middle"
    >
      {shapes.map(({ path, fill, stroke, width: line }, at) => (
        <path key={at} d={path} fill={paint(fill)} stroke={paint(stroke)} strokeWidth={line} />
      ))}
      {texts.map(({ x, y, text, size, grey = 0 }, at) => (
        <text key={at} x={x} y={y} fontSize={size} fill={paint(grey)}>
          {text}
        </text>
      ))}
    </svg>
  );
}

function DataTable({ table }: { table: Extract<Block, { kind: 'table' }> }) {
  const shares = columnShares(table);
  const breaks = pageBreaks(table);
  return (
    <table
      className={classes(table.band !== undefined && styles.banded, table.parted && styles.parted)}
    >
      <caption>{captionText(table.caption)}</caption>
      <thead>
        <tr>
          {table.head.map((text, c) => (
            <th key={c} scope="col" style={{ width: `${shares[c] * 100}%` }}>
              {text}
            </th>
          ))}
        </tr>
      </thead>
      {table.groups.map(({ name, rows }, g) => (
        <tbody key={g} className={classes(!breaks[g] && !table.parted && styles.leads)}>
          {rows.map((row, r) => (
            <tr key={r}>
              {r === 0 && (
                <th scope="rowgroup" rowSpan={rows.length}>
                  {name}
                </th>
              )}
              {row.map((text, c) => (
                <td key={c}>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

export function PaperBlock({ block }: { block: Block }) {
  switch (block.kind) {
    case 'heading':
      return block.number === undefined ? (
        <h3 className={classes(styles.part, block.newPage && styles.newPage)}>
          {block.above && <div>{block.above}</div>}
          {block.text}
        </h3>
      ) : (
        <h3>{`${block.number} ${block.text}`}</h3>
      );
    case 'subheading':
      return <h4>{`${block.number} ${block.text}`}</h4>;
    case 'paragraph':
      return <p className={classes(block.leads && styles.leads)}>{block.text.map(inline)}</p>;
    case 'list':
      return (
        <ol>
          {block.items.map((item, at) => (
            <li key={at}>{item}</li>
          ))}
        </ol>
      );
    case 'formula':
      return (
        <div className={classes(styles.formula, block.small && styles.small)}>
          <MathFormula formula={block.formula} />
          {block.number !== undefined && <span>({block.number})</span>}
        </div>
      );
    case 'table':
      return <DataTable table={block} />;
    case 'figure':
      return (
        <figure>
          <Figure drawing={block.drawing} title={block.caption.title} />
          <figcaption>{captionText(block.caption)}</figcaption>
        </figure>
      );
    case 'code':
      return <pre>{block.text}</pre>;
  }
}
