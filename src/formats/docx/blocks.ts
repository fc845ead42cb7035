import {
  BookmarkEnd,
  BookmarkStart,
  convertMillimetersToTwip as twips,
  ImageRun,
  Paragraph,
  SimpleField,
  Tab,
  Table,
  TableCell,
  TableRow,
  TextRun,
  type FileChild,
  type IRunOptions,
} from 'docx';
import {
  columnShares,
  pageBreaks,
  type Block,
  type Caption,
  type Counted,
  type Inline,
  type TableContent,
} from '../../course/report/document.ts';
import type { Drawing } from '../../course/report/drawing.ts';
import { xmlSafe } from '../xml.ts';
import { omml } from './omml.ts';
import { SIZES } from './styles.ts';

const PIXELS_A_MILLIMETRE = 96 / 25.4;

export const run = (text: string, options?: IRunOptions) =>
  new TextRun({ ...options, text: xmlSafe(text) });

const COUNTED: readonly Counted[] = ['table', 'figure', 'formula'];

/** Word hides a bookmark whose name starts with an underscore, and makes its own like these. */
function bookmarkOf(kind: Counted, number: number) {
  const id = (COUNTED.indexOf(kind) + 1) * 100_000 + number;
  return { id, name: `_Ref${id}` };
}

function inline(part: Inline): (TextRun | SimpleField)[] {
  if (typeof part === 'string') return [run(part)];
  if ('cites' in part) {
    const { name } = bookmarkOf(part.cites, part.number);
    return [new SimpleField(`REF ${name} \\h`, String(part.number))];
  }
  const { symbol, sub, sup } = part;
  return [
    run(symbol, { italics: symbol.length === 1 }),
    ...(sub ? [run(sub, { italics: true, subScript: true })] : []),
    ...(sup ? [run(sup, { superScript: true })] : []),
  ];
}

/** A field that Word renumbers, with its present value, inside the bookmark that references name. */
function counter(kind: Counted, sequence: string, number: number) {
  // The library's own Bookmark gives every one the same id.
  const { id, name } = bookmarkOf(kind, number);
  const field = new SimpleField(`SEQ ${sequence} \\* ARABIC`, String(number));
  return [new BookmarkStart(name, id), field, new BookmarkEnd(id)];
}

const caption = (kind: 'table' | 'figure', { word, number, title }: Caption) =>
  new Paragraph({
    style: kind === 'table' ? 'TableCaption' : 'FigureCaption',
    children: [run(`${word} `), ...counter(kind, word, number), run(` – ${title}`)],
  });

function table(content: TableContent, width: number): Table {
  const columnWidths = columnShares(content).map((share) => Math.floor(share * twips(width)));
  const cell = (text: string, keepNext: boolean, verticalMerge?: 'restart' | 'continue') =>
    new TableCell({
      verticalMerge,
      verticalAlign: 'center',
      children: [new Paragraph({ style: 'TableText', keepNext, children: [run(text)] })],
    });
  const breaks = pageBreaks(content);
  const body = content.groups.flatMap(({ name, rows }, g) =>
    rows.map((row, r) => {
      const keep = content.parted ? r === 0 && rows.length > 1 : r < rows.length - 1 || !breaks[g];
      const merge = rows.length === 1 ? undefined : r === 0 ? 'restart' : 'continue';
      const children = [
        cell(r === 0 ? name : '', keep, merge),
        ...row.map((text) => cell(text, keep)),
      ];
      return new TableRow({ cantSplit: true, children });
    }),
  );
  const head = content.head.map((text) => cell(text, true));
  return new Table({
    layout: 'fixed',
    width: { size: twips(width), type: 'dxa' },
    columnWidths,
    margins: { left: 50, right: 50 },
    rows: [new TableRow({ tableHeader: !content.band, cantSplit: true, children: head }), ...body],
  });
}

interface Setting {
  /** Of the text, in millimetres. */
  readonly width: number;
  readonly pictures: ReadonlyMap<Drawing, Uint8Array>;
}

export function blockToWord(
  block: Block,
  at: number,
  blocks: readonly Block[],
  setting: Setting,
): FileChild[] {
  // A table or a listing has no space of its own below it.
  const spacing = ['table', 'code'].includes(blocks[at - 1]?.kind) ? { before: 240 } : undefined;
  switch (block.kind) {
    case 'heading': {
      const look =
        block.number === undefined
          ? { style: 'PartHeading' }
          : { style: 'Heading1', numbering: { reference: 'sections', level: 0 } };
      const { text, above } = block;
      const children = above ? [run(above), run(text, { break: 1 })] : [run(text)];
      return [new Paragraph({ ...look, pageBreakBefore: block.newPage, children })];
    }
    case 'subheading': {
      const numbering = { reference: 'sections', level: 1 };
      return [new Paragraph({ style: 'Heading2', numbering, children: [run(block.text)] })];
    }
    case 'paragraph': {
      const children = block.text.flatMap(inline);
      return [
        new Paragraph({
          style: 'BodyText',
          spacing,
          keepNext: block.leads,
          widowControl: true,
          children,
        }),
      ];
    }
    case 'list': {
      const numbering = { reference: 'items', level: 0, instance: at };
      return block.items.map(
        (item) => new Paragraph({ style: 'BodyText', numbering, children: [run(item)] }),
      );
    }
    case 'formula': {
      const children = [
        new TextRun({ children: [new Tab()] }),
        omml(block.formula, block.small ? SIZES.small : SIZES.body),
        ...(block.number === undefined
          ? []
          : [
              new TextRun({ children: [new Tab(), '('] }),
              ...counter('formula', 'Formula', block.number),
              run(')'),
            ]),
      ];
      const tabStops = [
        { type: 'center', position: twips(setting.width / 2) },
        { type: 'right', position: twips(setting.width) },
      ] as const;
      return [new Paragraph({ style: 'Formula', tabStops, children })];
    }
    case 'table':
      return [caption('table', block.caption), table(block, setting.width)];
    case 'figure': {
      const {
        drawing,
        caption: { word, number, title },
      } = block;
      const picture = new ImageRun({
        type: 'png',
        data: setting.pictures.get(drawing) ?? new Uint8Array(),
        transformation: {
          width: drawing.width * PIXELS_A_MILLIMETRE,
          height: drawing.height * PIXELS_A_MILLIMETRE,
        },
        altText: { id: String(number), name: `${word} ${number}`, description: xmlSafe(title) },
      });
      return [
        new Paragraph({ style: 'Figure', spacing, children: [picture] }),
        caption('figure', block.caption),
      ];
    }
    case 'code':
      return block.text
        .split('\n')
        .map((line) => new Paragraph({ style: 'Code', children: [run(line)] }));
  }
}
