import { describe, expect, test } from 'vitest';
import { changeLab, paintDistorted } from '../../../src/course/edits.ts';
import { draftConclusions } from '../../../src/course/report/conclusions.ts';
import { cureId, resultsOf, withCure } from '../../../src/course/results.ts';
import { findCures } from '../../../src/engine/cures/index.ts';
import { differences } from '../../../src/engine/index.ts';
import {
  edited,
  findingsOf,
  reportOf,
  VARIANT_NUMBERS,
  variantWorkspace,
} from '../../support/lab.ts';
import { column, ofKind, passesIn, prose, tables, textOf } from '../../support/paper.ts';

const same = (a, b) => String(a) === String(b);
const apart = (a, b) => a.filter((x, i) => x !== b[i]).length;

/** What the report's own tables of passes say of each recall, judged afresh. */
function recallsIn(paper, { pairs, distortions }) {
  const groups = tables(paper, /^Recall from/).flatMap((table) => table.groups);
  const m = pairs.length;
  return groups.map((group, at) => {
    const fromCode = at >= m && at < 2 * m;
    const distortion = distortions[at - 2 * m];
    const pair = pairs[distortion ? distortion.pair : at % m];
    const states = passesIn({ rows: group.rows.filter(([pass]) => pass !== '…') }).map(
      ({ state }) => state,
    );
    const last = (length) => states.findLast((state) => state.length === length);
    const [image, code] = [last(15), last(pairs[0].code.length)];
    const hit = pair && same(image, pair.image) && (fromCode || same(code, pair.code));
    const firstRight = pair && same(states[0], fromCode ? pair.image : pair.code);
    const answer = pairs.find((one) => same(one.image, image) && same(one.code, code));
    const nearer =
      distortion &&
      pair &&
      answer &&
      apart(answer.image, distortion.image) < distortion.flips.length;
    return { pair, hit, firstRight, nearer, undecided: [...image, ...code].includes(0) };
  });
}

function often(recalls, what) {
  const count = recalls.filter((recall) => recall[what]).length;
  return count === 3
    ? 'in every case'
    : count === 0
      ? 'in any case'
      : `in ${count} of 3\u00a0cases`;
}

describe.each(['rounded', 'block'])('in the %s font', (font) => {
  test.each(VARIANT_NUMBERS)('variant %i says what its passes show', (variant) => {
    const workspace = changeLab({ seed: variant, flips: 3 })(variantWorkspace(variant, font));
    const findings = findingsOf(workspace);
    const paper = reportOf(workspace, 'en', findings);
    const recalls = recallsIn(paper, findings.worksheet);
    const [images, codes, distorted] = [recalls.slice(0, 3), recalls.slice(3, 6), recalls.slice(6)];

    const results = tables(paper, /^Results of/).flatMap(({ groups }) => groups);
    results.forEach(({ rows: [[, settled, , result]] }, at) => {
      const { pair, hit, nearer, undecided } = recalls[at];
      // A recall from a code is right by its image, which the table must then name.
      if (hit) expect(settled).toContain(`“${pair.label}”`);
      expect([settled === 'undecided', result === 'Correct']).toEqual([undecided, Boolean(hit)]);
      expect([result === 'Unknown image', result.startsWith('Now nearer')]).toEqual([
        !pair,
        Boolean(nearer),
      ]);
    });
    expect(results).toHaveLength(8);

    const text = prose(paper);
    expect(text).toContain(`the right code ${often(images, 'firstRight')}. Once settled`);
    expect(text).toContain(`the whole pair ${often(images, 'hit')}. Table`);
    expect(text).toContain(`the right image ${often(codes, 'firstRight')}. Once settled`);
    expect(text).toContain(`that image ${often(codes, 'hit')}. Table`);

    const answers = ofKind(paper, 'figure')
      .slice(-2)
      .map(({ drawing }) => drawing.texts.at(-1).text);
    distorted.forEach(({ hit }, at) => hit && expect(answers[at]).toBe('repaired'));
    distorted.forEach(({ pair }, at) => pair || expect(answers[at]).toBe('answer'));
    expect(text.split('with the image repaired').length - 1).toBe(
      distorted.filter(({ hit }) => hit).length,
    );

    const conclusions = draftConclusions(findings, 'en');
    const back = images.filter(({ hit }, p) => hit && codes[p].hit).length;
    expect(conclusions).toContain(['No pair', 'Only 1 of', 'Only 2 of', 'Every stored pair'][back]);
    expect(conclusions.includes('network repaired')).toBe(distorted.some(({ hit }) => hit));
    expect(conclusions.includes('“unknown”')).toBe(distorted.some(({ pair }) => !pair));
  });

  test('every cure says what it fixes and what it breaks', () => {
    const breaking = [];
    for (const variant of VARIANT_NUMBERS) {
      const workspace = changeLab({ seed: 4 })(variantWorkspace(variant, font));
      const plain = findingsOf(workspace);
      for (const cure of findCures(workspace.pairs, plain.worksheet.model).cures) {
        const findings = {
          ...plain,
          cured: { cure, results: resultsOf(withCure(plain.worksheet, cure)) },
        };
        const paper = reportOf(workspace, 'en', findings);
        const [table] = tables(paper, /before and after/);
        const [before, after] = [0, 1].map((at) =>
          column(table, at).map((cell) => cell.startsWith('Correct')),
        );
        const broken = table.groups.filter((_, at) => before[at] && !after[at]);
        const price = /and now does not: (.*?)\./.exec(prose(paper))?.[1] ?? '';
        expect(price.match(/“.”/g) ?? []).toEqual(broken.map(({ name }) => name.slice(-3)));
        const conclusions = draftConclusions(findings, 'en');
        expect(conclusions.includes('no longer do')).toBe(broken.length > 0);
        expect(conclusions).not.toContain('Every pair then');
        expect(conclusions.includes('brought every pair back')).toBe(
          after.slice(0, 6).every(Boolean),
        );
        if (broken.length > 0) breaking.push(`${variant} ${cureId(cure)}`);
      }
    }
    expect(breaking.includes('5 projection')).toBe(font === 'rounded');
  });
});

test('an answer that the distorted image is nearer to is no miss, and no repair', () => {
  const start = changeLab({ flips: 0 })(variantWorkspace(1));
  const [, { image: three }, { image: five }] = start.pairs;
  const strokes = differences(five, three)
    .slice(1)
    .map((unit) => paintDistorted(1, [unit], three[unit]));
  const paper = reportOf(edited(start, ...strokes));
  expect(column(tables(paper, /check on distorted/)[0], 3)).toEqual([
    'Correct',
    'Now nearer to “3”',
  ]);
  expect(prose(paper)).toMatch(/in answering “3” the network did its job.*in 1 of 2\scases/);
});

test.each(['en', 'uk', 'ru'])(
  'in %s, all that is numbered is cited, and conclusions repeat nothing',
  (language) => {
    for (const variant of VARIANT_NUMBERS) {
      const paper = reportOf(variantWorkspace(variant, 'block'), language);
      const cited = ofKind(paper, 'paragraph').flatMap(({ text }) =>
        text.filter((part) => part.cites),
      );
      const numbered = paper.blocks.flatMap(({ kind, caption, number = caption?.number }) =>
        number && kind !== 'heading' ? [`${kind} ${number}`] : [],
      );
      expect(new Set(cited.map(({ cites, number }) => `${cites} ${number}`))).toEqual(
        new Set(numbered),
      );
      const end = paper.blocks.findIndex(({ newPage }) => newPage);
      const body = prose({ blocks: paper.blocks.slice(0, end) });
      const conclusions = ofKind({ blocks: paper.blocks.slice(end) }, 'paragraph').map(textOf);
      expect(
        conclusions.flatMap((text) => text.split('. ')).filter((one) => body.includes(one)),
      ).toEqual([]);
    }
  },
);

test('the Ukrainian report keeps to the handout’s terms, with no seams', () => {
  for (const font of ['rounded', 'block']) {
    for (const variant of VARIANT_NUMBERS) {
      const text = JSON.stringify(reportOf(variantWorkspace(variant, font), 'uk').blocks);
      expect(text).toMatch(/асоційован.*комбіноване введення.*правило Коско.*Спотворений зразок/);
      expect(text).not.toMatch(/образ|зважена сума|знищу|\d\sвипадк|в точності|Хибний зразок/i);
    }
  }
});

test('an unknown digit that is equally near to several has no one nearest', () => {
  // Of variant 4's digits, the rounded 3, 6 and 7, some seeds leave the 1 equally near to two or three.
  const texts = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
    prose(reportOf(changeLab({ seed })(variantWorkspace(4)))),
  );
  const tiedAndFar = texts.filter((text) => /equally near.*far from/.test(text));
  expect(tiedAndFar.length).toBeGreaterThan(0);
  for (const text of tiedAndFar) expect(text).not.toMatch(/the nearest, “/);
});
