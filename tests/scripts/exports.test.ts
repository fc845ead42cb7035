import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Papa from 'papaparse';
import { afterAll, describe, expect, test } from 'vitest';
import { range, seededRandom } from '../../src/engine/index.ts';
import { writeExport } from '../../src/formats/exports/index.ts';
import { readPatterns } from '../../src/formats/patterns.ts';
import { FIRST_WORKSPACE, withPreset } from '../../src/workspace/presets.ts';
import { readCases } from '../support/cases.ts';

const folder = mkdtempSync(join(tmpdir(), 'recall-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));

// Vitest sets MODE to "test", and TeX would take that for a printer when it makes a font.
const env = { ...process.env, MODE: undefined };

const run = (command, ...args) =>
  execFileSync(command, args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' });

function save(workspace, subject, format, language = 'uk') {
  const { name, text } = writeExport({ ...workspace, subject, format, language });
  writeFileSync(join(folder, name), text);
  return { name, text };
}

function memoryOf(grid, labels, bits, settings) {
  const signs = (length, seed) => {
    const ink = new Set(seededRandom(seed).sample(length, length >> 1));
    return range(length).map((i) => (ink.has(i) ? 1 : -1));
  };
  const patterns = labels.map((label, p) => ({
    label,
    image: signs(grid.rows * grid.cols * grid.depth, p),
    code: signs(bits, 99 + p),
  }));
  return withPreset(FIRST_WORKSPACE, {
    grid,
    patterns: () => patterns,
    settings: { networks: ['bam', 'hamming', 'hopfield'], ...settings },
  });
}

const LABELS = [
  '001',
  '1.10',
  '1/2',
  '1e3',
  '12:30',
  '50%',
  'TRUE',
  'Mar 1',
  '=1+1',
  '-1',
  '7',
  'Їжак ґ Ё',
  'пʼять «№5»',
  'it\'s "%d" \\n {x}_$&#~^<',
  'é ß ł α 漢 😀',
  'Ш'.repeat(60),
];
const AWKWARD = memoryOf(FIRST_WORKSPACE.grid, LABELS, 4);

describe('LaTeX', () => {
  const MEMORIES = Object.entries({
    'the worked example': FIRST_WORKSPACE,
    'awkward labels': AWKWARD,
    'projection on 9 × 7': memoryOf({ rows: 9, cols: 7, depth: 1 }, ['а', 'б', 'в'], 40, {
      bamRule: 'projection',
      hopfieldRule: 'projection',
    }),
    '32 × 32 with long codes': memoryOf({ rows: 32, cols: 32, depth: 1 }, ['a', 'b'], 100, {
      networks: ['bam', 'hamming'],
    }),
    'five bits a cell': memoryOf({ rows: 8, cols: 8, depth: 5 }, ['a', 'b'], 4, {
      networks: ['bam', 'hamming'],
    }),
  });
  test.each(
    MEMORIES.flatMap(([name, workspace]) =>
      ['patterns', 'weights', 'traces'].map((subject) => [subject, name, workspace]),
    ),
  )(
    'sets the %s of %s within an article’s page, with the packages that the file names',
    (subject, _, workspace) => {
      const { name, text } = save(workspace, subject, 'latex');
      const preamble = text.match(/(?<=^% )\\usepackage.*/gm).join('\n');
      writeFileSync(
        join(folder, 'paper.tex'),
        `\\documentclass{article}\n${preamble}\n\\begin{document}\n\\input{${name}}\n\\end{document}\n`,
      );
      const log = run(
        process.env.PDFLATEX ?? 'pdflatex',
        '-interaction=nonstopmode',
        '-halt-on-error',
        'paper.tex',
      );
      expect(log).toContain('Output written');
      expect(readFileSync(join(folder, 'paper.log'), 'latin1')).not.toMatch(
        /Overfull|Missing character/,
      );
    },
  );
});

/** Each runs an exported file, and gives the values of some of its variables. */
const PROGRAMS = {
  matlab: (name, names) =>
    run(
      process.env.OCTAVE ?? 'octave-cli',
      '--eval',
      `run('${name}'); disp(jsonencode({${names.join(', ')}}))`,
    ),
  numpy: (name, names) =>
    run(
      process.env.PYTHON ?? 'python3',
      '-c',
      `import json, runpy; found = runpy.run_path('${name}'); print(json.dumps([found[key] for key in ${JSON.stringify(names)}], default=lambda array: array.tolist()))`,
    ),
};

describe.each(Object.entries(PROGRAMS))('%s', (format, program) => {
  const valuesOf = (workspace, subject, ...names) =>
    JSON.parse(program(save(workspace, subject, format).name, names));

  test('gives the labels, images and codes', () => {
    const expected = ['label', 'image', 'code'].map((key) =>
      AWKWARD.pairs.map((pair) => pair[key]),
    );
    expect(valuesOf(AWKWARD, 'patterns', 'labels', 'images', 'codes')).toEqual(expected);
  });

  test('gives the reference weights and net inputs', () => {
    const { pairs, weights, recalls } = readCases('lab-variants').find(
      (one) => one.network === 'bam' && one.weights,
    );
    const { probe, steps } = recalls.find((one) => one.probe.image && one.steps.length > 2);
    const workspace = {
      ...FIRST_WORKSPACE,
      pairs,
      input: { side: 'image', image: probe.image, code: pairs[0].code },
    };
    expect(
      valuesOf(workspace, 'weights', 'bam_weights', 'hamming_bias').map((value) => [value].flat(2)),
    ).toEqual([weights.flat(), [7.5]]);
    const nets = [0, 1].map((first) =>
      steps.filter((_, at) => at % 2 === first).flatMap(({ net }) => net),
    );
    expect(
      valuesOf(workspace, 'traces', 'bam_code_net', 'bam_image_net').map((value) => value.flat()),
    ).toEqual(nets);
  });
});

test.each([
  ['en', 44],
  ['uk', 59],
])(
  'LibreOffice shows each label of the %s table as it is, and saves a table that comes back',
  (language, separator) => {
    const { name } = save(AWKWARD, 'patterns', 'csv', language);
    const filter = `${separator},34,76,1,,0,false,true`;
    run(
      process.env.SOFFICE ?? 'soffice',
      `-env:UserInstallation=${pathToFileURL(join(folder, 'office')).href}`,
      '--headless',
      `--infilter=CSV:${filter}`,
      '--convert-to',
      `csv:Text - txt - csv (StarCalc):${filter}`,
      '--outdir',
      'saved',
      name,
    );
    const saved = readFileSync(join(folder, 'saved', name), 'utf8');
    const shown = Papa.parse(saved.trim())
      .data.slice(1)
      .map(([label]) => label);
    expect(shown).toEqual(LABELS.map((label) => (label === '=1+1' ? `'${label}` : label)));
    expect(readPatterns(saved)).toMatchObject(AWKWARD.pairs);
  },
);
