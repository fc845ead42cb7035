import {
  convertMillimetersToTwip as twips,
  type INumberingOptions,
  type IParagraphStyleOptions,
  type IStylesOptions,
} from 'docx';
import { textWidth, type Paper } from '../../course/report/document.ts';
import { LOCALES } from '../../i18n/language.ts';

const INDENT = twips(12.5);
/** Line spacing is in 240ths of a line, and the space around a paragraph in twips. */
const spaced = (lines: number) => ({ line: lines * 240, lineRule: 'auto' }) as const;

/** Font sizes are in half-points. */
export const SIZES = { body: 28, small: 24, code: 19 };

const style = (
  name: string,
  paragraph: IParagraphStyleOptions['paragraph'],
  run?: IParagraphStyleOptions['run'],
  basedOn = 'Normal',
): IParagraphStyleOptions => ({
  id: name.replaceAll(' ', ''),
  name,
  basedOn,
  quickFormat: true,
  paragraph,
  run,
});

/** Every look in the file is a named style, so a department's own rules are one change each. */
export function stylesOf({ language, margins }: Paper): IStylesOptions {
  const width = twips(textWidth(margins));
  const line = spaced(1.5);
  return {
    default: {
      document: {
        run: {
          font: 'Times New Roman',
          size: SIZES.body,
          language: { value: LOCALES[language].tag },
        },
      },
      title: {
        run: { bold: true, size: 32 },
        paragraph: { alignment: 'center', spacing: line },
      },
      heading1: {
        next: 'BodyText',
        run: { bold: true, allCaps: true },
        paragraph: {
          keepNext: true,
          outlineLevel: 0,
          spacing: { ...line, before: 280, after: 120 },
        },
      },
      heading2: {
        next: 'BodyText',
        run: { bold: true },
        paragraph: {
          keepNext: true,
          outlineLevel: 1,
          spacing: { ...line, before: 200, after: 60 },
        },
      },
    },
    paragraphStyles: [
      { id: 'Normal', name: 'Normal', quickFormat: true },
      style('Body Text', { alignment: 'both', indent: { firstLine: INDENT }, spacing: line }),
      style('Part Heading', { alignment: 'center' }, {}, 'Heading1'),
      style('Cover', { alignment: 'center', spacing: line }),
      style('Signature', { indent: { left: Math.round(width * 0.55) }, spacing: spaced(1.25) }),
      style('Caption', { keepLines: true }),
      style(
        'Table Caption',
        { keepNext: true, indent: { firstLine: INDENT }, spacing: { before: 160, after: 120 } },
        {},
        'Caption',
      ),
      style('Figure Caption', { alignment: 'center', spacing: { after: 240 } }, {}, 'Caption'),
      style('Figure', {
        alignment: 'center',
        keepNext: true,
        spacing: { before: 120, after: 120 },
      }),
      style(
        'Table Text',
        { alignment: 'center', spacing: { before: 30, after: 30 } },
        { size: SIZES.small },
      ),
      style('Formula', { spacing: { before: 120, after: 200 } }),
      style('Code', {}, { font: 'Courier New', size: SIZES.code, noProof: true }),
    ],
  };
}

const numbered = (reference: string, ...texts: string[]) => ({
  reference,
  levels: texts.map((text, level) => ({
    level,
    format: 'decimal' as const,
    text,
    suffix: 'space' as const,
    style: { paragraph: { indent: { left: 0, firstLine: INDENT } } },
  })),
});

export const NUMBERING: INumberingOptions = {
  config: [numbered('sections', '%1', '%1.%2'), numbered('items', '%1)')],
};
