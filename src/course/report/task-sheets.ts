import { range } from '../../engine/index.ts';
import { commonWords } from '../../i18n/en/common.ts';
import { handoutWords } from '../../i18n/en/handout.ts';
import { reportWords } from '../../i18n/en/report.ts';
import { grammar, lowered } from '../../i18n/grammar.ts';
import type { Language } from '../../i18n/language.ts';
import type { Assignment } from '../../workspace/classwork.ts';
import { NO_PERSONAL } from '../../workspace/lab-work.ts';
import { worksheetFor } from '../assignment.ts';
import { rulesOf } from '../rules-in-words.ts';
import { wordingOf } from '../wording.ts';
import { Composer } from './composer.ts';
import type { Paper } from './document.ts';
import { drawTiles } from './drawing.ts';

function writeSheet(assignment: Assignment, number: number, language: Language, out: Composer) {
  const { sheet } = handoutWords(language);
  const { aim, cover, comparisons: comparison } = reportWords(language);
  const { quote } = grammar(language);
  const worksheet = worksheetFor(assignment, number);
  const { grid, pairs, distortions, comparisons } = worksheet;
  const say = wordingOf(language, worksheet);
  out.part(sheet.heading(number, worksheet.variant ?? 0), number > 1);
  out.say(sheet.topic(quote(worksheet.title ?? cover.topic)));
  out.say(sheet.aim(worksheet.aim ?? aim.text));
  out.say(
    sheet.steps,
    comparisons.length > 0 &&
      sheet.compare(
        lowered(
          comparison.title(comparisons.map(({ kind }) => commonWords(language).networks[kind])),
        ),
      ),
  );
  out.say(
    sheet.codes(
      pairs
        .map(({ label, code }) => `${quote(label)}\u00a0${say.pattern('code', code, true)}`)
        .join('; '),
    ),
    ...rulesOf(language, worksheet),
  );
  out.figure(
    sheet.figure,
    drawTiles(grid, [
      ...pairs.map(({ label, image }) => ({ title: label, image })),
      ...distortions.map(({ label, image, original }) => ({
        title: `${label}′`,
        image,
        against: original,
      })),
    ]),
  );
}

/** A page for each number in the class list, with that student's distortions and no answers. */
export function describeTaskSheets(
  assignment: Assignment,
  students: number,
  language: Language,
): Paper {
  const out = new Composer(reportWords(language).captions);
  for (const at of range(students)) writeSheet(assignment, at + 1, language, out);
  const { title } = handoutWords(language).sheet;
  return { language, title, margins: NO_PERSONAL.margins, cover: null, blocks: out.blocks };
}
