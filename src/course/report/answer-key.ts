import { range, unitCount } from '../../engine/index.ts';
import { handoutWords } from '../../i18n/en/handout.ts';
import { reportWords } from '../../i18n/en/report.ts';
import { grammar } from '../../i18n/grammar.ts';
import type { Language } from '../../i18n/language.ts';
import type { Assignment } from '../../workspace/classwork.ts';
import { NO_PERSONAL } from '../../workspace/lab-work.ts';
import { worksheetFor } from '../assignment.ts';
import { imageOf } from '../glyphs.ts';
import { failuresOfStored, isUnknown, resultsOf, tallyOf, type Findings } from '../results.ts';
import { rulesOf } from '../rules-in-words.ts';
import { flagsOf, unstored, workVariants } from '../setting/review.ts';
import { bamOf } from '../worksheet.ts';
import { LONGEST_SHOWN, wordingOf } from '../wording.ts';
import { Composer } from './composer.ts';
import { summariseFailures } from './conclusions.ts';
import { contextOf } from './context.ts';
import type { Paper, TableContent } from './document.ts';
import { drawTiles } from './drawing.ts';
import { passesTable, weightsTable } from './tables.ts';

function writeVariant(findings: Findings, language: Language, out: Composer): void {
  const context = contextOf(findings, language, out);
  const {
    words,
    say,
    grammar: { quote },
    worksheet,
    results,
    network,
  } = context;
  const { key, sheet } = handoutWords(language);
  const flags = flagsOf(findings, language);
  const variant = worksheet.variant ?? 0;
  out.part(flags.length > 0 ? key.flagged(variant) : words.cover.variant(String(variant)), true);
  out.say(
    sheet.codes(
      worksheet.pairs
        .map(({ label, code }) => `${quote(label)}\u00a0${say.pattern('code', code)}`)
        .join('; '),
    ),
    flags.length > 0 ? `${flags.join('. ')}.` : words.conclusions.stable,
  );
  out.table(words.weights.table, weightsTable(context, network.links.image));
  out.table(words.checks.image.passes, passesTable(context, results.image));
  out.table(words.checks.code.passes, passesTable(context, results.code));
}

function explainVariant({ worksheet, results }: Findings, language: Language, out: Composer): void {
  const { key } = handoutWords(language);
  const { task } = reportWords(language);
  const say = wordingOf(language, worksheet);
  const sentences = [
    ...summariseFailures(failuresOfStored(results), worksheet, language),
    ...results.distorted
      .filter(isUnknown)
      .map((check) => key.unknown(grammar(language).quote(say.label(check)), say.settled(check))),
  ];
  if (sentences.length > 0) out.say(task.variant(worksheet.variant ?? 0), ...sentences);
}

/** Each student's distortions, with their first pass and where they settle. */
function studentsTable(assignment: Assignment, students: number, language: Language): TableContent {
  const groups = range(students).map((at) => {
    const worksheet = worksheetFor({ ...assignment, comparisons: [] }, at + 1);
    const { variant, distortions, notation } = worksheet;
    const say = wordingOf(language, worksheet);
    const rows = resultsOf(worksheet, ['distorted']).distorted.map((check) => {
      const pixels = distortions[check.index].flips.map((unit) => notation.image.numbers[unit]);
      const [{ net }] = bamOf(worksheet).recall({ image: check.probe }).steps;
      return [
        say.label(check),
        pixels.sort((a, b) => a - b).join(', '),
        say.net('code', net),
        say.state('code', check.first),
        say.settled(check),
      ];
    });
    return { name: `${at + 1} (${variant})`, rows };
  });
  return {
    head: handoutWords(language).students.columns,
    widths: [21, 19, 38, 34, 33, 30],
    groups,
  };
}

/** So many glyphs fit on a page. */
const IN_A_FIGURE = 33;

/** Every variant, with those that cannot work as set flagged, and then every student's distortions. */
export function describeAnswerKey(
  assignment: Assignment,
  students: number,
  language: Language,
  report?: (share: number) => void,
): Paper {
  const { key, sheet, students: each } = handoutWords(language);
  const { quote } = grammar(language);
  const variants = workVariants(assignment, report);
  const out = new Composer(reportWords(language).captions);
  const labels = (entries: readonly { label: string }[]) =>
    entries.map(({ label }) => label).join(' ');
  const numbers = (picked: Findings[]) =>
    grammar(language).list(picked.map(({ worksheet }) => String(worksheet.variant))) || '—';
  const flagged = variants.filter((findings) => flagsOf(findings, language).length > 0);
  out.part(key.title);
  out.say(
    assignment.title.trim() && sheet.topic(quote(assignment.title.trim())),
    ...rulesOf(language, variants[0].worksheet),
    unitCount(assignment.grid) > LONGEST_SHOWN && key.abridged,
  );
  out.say(
    flagged.length > 0 &&
      key.summary(
        numbers(variants.filter(({ results }) => failuresOfStored(results).length > 0)),
        numbers(variants.filter((findings) => unstored(findings).length > 0)),
      ),
  );
  out.table(key.table, {
    head: key.columns,
    widths: [19, 23, 26, 20, 20, 67],
    groups: variants.map((findings) => {
      const { worksheet, results } = findings;
      const back = [results.image, results.code]
        .map(tallyOf)
        .map(({ hits, total }) => `${hits} / ${total}`);
      const flags = flagsOf(findings, language).join('. ') || key.works;
      return {
        name: String(worksheet.variant),
        rows: [[labels(worksheet.pairs), labels(worksheet.distortions), ...back, flags]],
      };
    }),
  });
  const tiles = assignment.glyphs.map((glyph) => ({ title: glyph.label, image: imageOf(glyph) }));
  for (let at = 0; at < tiles.length; at += IN_A_FIGURE) {
    out.figure(key.figure, drawTiles(assignment.grid, tiles.slice(at, at + IN_A_FIGURE)));
  }
  for (const findings of variants) writeVariant(findings, language, out);
  if (flagged.length > 0) out.part(key.causes, true);
  for (const findings of flagged) explainVariant(findings, language, out);
  out.part(each.title, true);
  out.say(each.lead);
  out.table(each.table, studentsTable(assignment, students, language));
  return {
    language,
    title: key.title,
    margins: NO_PERSONAL.margins,
    cover: null,
    blocks: out.blocks,
  };
}
