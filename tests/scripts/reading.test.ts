import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readingsOf } from '../../src/formats/patterns.ts';
import { artOf } from '../support/art.ts';
import { scriptsIn } from '../support/pattern-scripts.ts';

const folder = mkdtempSync(join(tmpdir(), 'recall-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Each runs the scripts 1.txt, 2.txt…, and writes a line for each: the picture of `x > 0`, if there is one. */
const RUNNERS = {
  octave: (count) => [
    'octave',
    '--quiet',
    '--eval',
    String.raw`out = fopen('pictures', 'w');
for number = 1:${count}
  clear x y
  try
    source(sprintf('%d.txt', number));
    marks = '.#';
    fprintf(out, '%s', strjoin(cellstr(marks(1 + (x > 0)))', '/'));
  end
  fprintf(out, '\n');
end
fclose(out);`,
  ],
  python: (count) => [
    process.env.PYTHON ?? 'python3',
    '-c',
    String.raw`import numpy as np
with open('pictures', 'w') as out:
    for number in range(1, ${count} + 1):
        names = {'np': np}
        try:
            exec(open(f'{number}.txt').read(), names)
            out.write('/'.join(''.join('#' if v > 0 else '.' for v in row) for row in np.array(names['x']).tolist()))
        except Exception:
            pass
        out.write('\n')`,
  ],
  r: (count) => [
    process.env.RSCRIPT ?? 'Rscript',
    '-e',
    `writeLines(sapply(1:${count}, function(number) tryCatch({ names <- new.env(); source(paste0(number, '.txt'), local = names); paste(apply(ifelse(names$x > 0, '#', '.'), 1, paste, collapse = ''), collapse = '/') }, error = function(e) '')), 'pictures')`,
  ],
};

function picturesOf(language, scripts) {
  scripts.forEach(({ text }, s) => writeFileSync(join(folder, `${s + 1}.txt`), `${text}\n`));
  const [command, ...args] = RUNNERS[language](scripts.length);
  execFileSync(command, args, { cwd: folder, stdio: 'pipe' });
  return readFileSync(join(folder, 'pictures'), 'utf8').split('\n');
}

/** 'same', 'remark' or 'refused'; otherwise the wrong picture that was read. */
function outcomeOf(text, picture) {
  let readings;
  try {
    readings = readingsOf(text, { unknown: true });
  } catch (error) {
    if (error.name !== 'Fault') throw error;
    return 'refused';
  }
  // A table may be one picture or a list of vectors, so each reading that is offered counts.
  const shown = readings.flatMap(({ patterns, details, grid }) =>
    patterns
      .map(({ label, image }, p) => ({
        label,
        art: artOf(image, grid).replaceAll('?', '.'),
        ...details[p],
      }))
      .filter(({ label }, p) => p === 0 || !label?.startsWith('y')),
  );
  if (shown.some(({ art, remarks }) => art === picture && remarks.length === 0)) return 'same';
  return shown.some(({ remarks }) => remarks.length > 0) ? 'remark' : `read as ${shown[0]?.art}`;
}

test.each([
  ['octave', 600],
  ['python', 900],
  ['r', 200],
])('gives the picture that %s makes of a script, or a remark', (language, mixed) => {
  const scripts = scriptsIn(language, mixed);
  const pictures = picturesOf(language, scripts);
  const ran = scripts
    .map((script, s) => ({ ...script, picture: pictures[s] }))
    .filter(({ picture }) => picture.includes('/'))
    .map((script) => ({ ...script, outcome: outcomeOf(script.text, script.picture) }));
  expect(ran.length).toBeGreaterThan(0.85 * scripts.length);
  const allowed = ({ isKnown }) => (isKnown ? ['same'] : ['same', 'remark', 'refused']);
  expect(ran.filter((script) => !allowed(script).includes(script.outcome))).toEqual([]);
});
