import { reportWords } from '../../i18n/en/report.ts';
import type { Language } from '../../i18n/language.ts';
import type { Classwork } from '../../workspace/classwork.ts';
import type { Personal, TitleField } from '../../workspace/lab-work.ts';
import type { Findings } from '../results.ts';
import type { Worksheet } from '../worksheet.ts';
import { writeCheck, writeDistortions } from './checks.ts';
import { Composer } from './composer.ts';
import { draftConclusions } from './conclusions.ts';
import { contextOf } from './context.ts';
import { writeCure } from './cure.ts';
import { textWidth, type Block, type Cover, type Paper } from './document.ts';
import { writeOwnWork } from './own-work.ts';
import { writeComparison } from './comparison.ts';
import { writeAimAndTask, writeTheory } from './theory.ts';
import { writePatterns, writeWeights } from './weights.ts';

/** Left for a name to be written in by hand. */
const BLANK = '____________';

/** Of a listing, in millimetres. */
const LETTER_WIDTH = 2.02;

/** The numbered sections, which the title page and the conclusions do not change. */
export function describeBody(
  findings: Findings,
  language: Language,
  classwork: Classwork | null = null,
): readonly Block[] {
  const context = contextOf(findings, language);
  writeAimAndTask(context);
  writeTheory(context);
  writePatterns(context);
  writeWeights(context);
  writeCheck(context, 'image');
  writeCheck(context, 'code');
  writeDistortions(context);
  writeComparison(context);
  writeCure(context);
  if (classwork) writeOwnWork(context, classwork);
  return context.out.blocks;
}

/** What a title page is about. What is left out is as the built-in lab has it. */
export interface CoverSubject extends Pick<Worksheet, 'variant' | 'title'> {
  readonly ministry?: string;
  /** What the paper is called while it has no lab number. */
  readonly name?: string;
}

/** The title page's fields, with their defaults. A recognised variant gives its own number. */
export function titleFields(
  { title }: Personal,
  { variant, title: own, ministry: ownMinistry }: CoverSubject,
  language: Language,
  year: number,
): Partial<Record<TitleField, string>> {
  const { ministry, topic } = reportWords(language).cover;
  const number = variant === null ? {} : { variant: variant === 0 ? '' : String(variant) };
  return {
    ministry: ownMinistry ?? ministry,
    topic: own ?? topic,
    number: own ? '' : '5',
    year: String(year),
    ...title,
    ...number,
  };
}

function describeCover(
  personal: Personal,
  subject: CoverSubject,
  language: Language,
  year: number,
): Cover {
  const words = reportWords(language).cover;
  const fields = titleFields(personal, subject, language, year);
  const field = (name: TitleField) => fields[name]?.trim() ?? '';
  const line = (name: TitleField, frame = (text: string) => text) =>
    field(name) ? [frame(field(name))] : [];
  const { student, teacher } = personal.genders;
  return {
    institution: [...line('ministry'), ...line('university'), ...line('department')],
    title: (!field('number') && subject.name) || words.title(field('number')),
    subject: [...line('course', words.course), ...line('topic', words.onTopic)],
    people: [
      [
        words.doneBy[student],
        words.group[student](field('group') || BLANK),
        field('student') || BLANK,
        ...line('variant', words.variant),
      ],
      [words.checkedBy[teacher], field('teacher') || BLANK],
    ],
    place: [...line('city'), ...line('year')].join(' – '),
  };
}

/** Breaks long lines before an arrow or at a space. A word processor would also part a number from its minus. */
function wrapped(text: string, letters: number): string {
  const long = new RegExp(`^.{${letters + 1},}$`, 'gm');
  const piece = new RegExp(`(.{1,${letters - 3}})(?: |$)`, 'g');
  return text
    .replace(long, (line) => line.replace(' -> ', '\n   -> '))
    .replace(long, (line) => line.replace(piece, '$1\n   ').trimEnd());
}

export interface Appendix {
  readonly script: string;
  readonly output: string;
  /** Of a long output only the start is given. */
  readonly whole: boolean;
}

interface PaperParts {
  readonly subject: CoverSubject;
  readonly language: Language;
  readonly body: readonly Block[];
  /** As drafted. The student's own take their place. */
  readonly conclusions: string;
  readonly personal: Personal;
  readonly appendix: Appendix;
  readonly year: number;
}

/** A title page, the body, the conclusions and the appendix, as one paper. */
export function assemblePaper(parts: PaperParts): Paper {
  const { subject, language, body, personal, appendix, year } = parts;
  const words = reportWords(language);
  const cover = describeCover(personal, subject, language, year);
  const out = new Composer(words.captions);
  out.part(words.conclusions.title, true);
  const conclusions = personal.conclusions?.text ?? parts.conclusions;
  for (const line of conclusions.split('\n')) out.say(line.trim());
  out.part(words.appendix.title, true, words.appendix.name);
  out.code(words.appendix.script, appendix.script);
  out.code(
    appendix.whole ? words.appendix.output : words.appendix.start,
    wrapped(appendix.output, Math.floor(textWidth(personal.margins) / LETTER_WIDTH)),
  );
  const blocks = [...body, ...out.blocks];
  return { language, title: cover.title, margins: personal.margins, cover, blocks };
}

type ReportParts = Omit<PaperParts, 'subject' | 'conclusions'> & { readonly findings: Findings };

/** The lab's report. */
export const describeReport = ({ findings, ...parts }: ReportParts): Paper =>
  assemblePaper({
    ...parts,
    subject: findings.worksheet,
    conclusions: draftConclusions(findings, parts.language),
  });
