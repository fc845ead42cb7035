import { chromium } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { propertiesOf, readReport } from '../../src/formats/work-in-report.ts';
import { ensureBrowser } from '../support/browser.ts';
import { answering, begun, numbersFor } from '../support/class.ts';
import { drop, enterAll, handIn, join, setClass, solve } from '../support/classroom.ts';
import { savedBy } from '../support/download.ts';
import { button, panel, press } from '../support/page.ts';
import serveDist from '../support/serve-dist.ts';
import { aim, median, ms, report } from './measure.ts';

const stopServing = await serveDist();
const browser = await chromium.launch({ executablePath: ensureBrowser() });
const newPage = () =>
  browser.newPage({
    locale: 'en-GB',
    serviceWorkers: 'block',
    viewport: { width: 1366, height: 768 },
  });
const rows = [];

async function timed(Step, action, limit) {
  const start = performance.now();
  const result = await action();
  const took = performance.now() - start;
  rows.push({ Step, Time: aim(Step, ms(took), `${limit / 1000} s`, !limit || took <= limit) });
  return result;
}

const lecturer = await newPage();
const word = () => savedBy(button(lecturer, 'Download Word'));
const link = await timed(
  'Thirty variants of letters, from an empty tab to the link, sheets and key',
  async () => {
    const made = await timed('… the link', () => setClass(lecturer, process.env.RECALL_LAB_URL));
    await timed('… the task sheets in Word', word);
    await press(lecturer, 'Answer key');
    await timed('… the key in Word', word);
    return made;
  },
  120_000,
);

const student = await newPage();
await join(student, link, 1, 'Student');
const devtools = await student.context().newCDPSession(student);
await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
const keys = await panel(student, '3. From the codes')
  .getByRole('textbox')
  .evaluateAll(async (fields) => {
    const times = [];
    for (const field of fields.slice(0, 40)) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      field.focus();
      document.execCommand('insertText', false, '3');
      await Promise.resolve();
      field.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  });
rows.push({
  Step: 'Typing a number in the exercise, CPU slowed 4×',
  Time: ms(median(keys)),
});
await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
await enterAll(student, await solve(student));
const real = await handIn(student);
const parts = unzipSync(real.buffer);
const { assignment } = readReport(real.buffer).lab.classwork;

const folder = mkdtempSync(`${tmpdir()}/recall-lab-`);

/** That real report with another student's data in it. A third have a mistake, and a third are copies. */
function reportOf(number) {
  const numbers = numbersFor(assignment, number % 3 === 0 ? number - 2 : number, {
    byRows: number % 3 === 2,
  });
  const properties = propertiesOf(answering(numbers)(begun(number, assignment)))
    .map(({ name, value }) => `<property name="${name}"><vt:lpwstr>${value}</vt:lpwstr></property>`)
    .join('');
  const path = `${folder}/${number}.docx`;
  writeFileSync(path, zipSync({ ...parts, 'docProps/custom.xml': strToU8(properties) }));
  return path;
}

for (const [count, limit] of [[60, 10_000], [200]]) {
  const files = Array.from({ length: count }, (_, at) => reportOf(at + 1));
  await lecturer.reload();
  await press(lecturer, '3. Mark');
  const mark = async () => {
    await drop(lecturer, files);
    await lecturer.getByText(`Students: ${count}.`).waitFor({ timeout: 300_000 });
  };
  await timed(
    `Marking ${count} reports of ${Math.round(real.buffer.length / 1000)} kB`,
    mark,
    limit,
  );
}

report('A class, in the browser', rows);
await browser.close();
rmSync(folder, { recursive: true });
stopServing();
