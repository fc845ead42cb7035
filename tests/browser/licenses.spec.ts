import { readFileSync } from 'node:fs';
import { expect, test } from '../support/page.ts';

for (const file of ['licenses.txt', 'recall-lab.html']) {
  test(`${file} has the notices of the page, the worker, the font and the data`, () => {
    const text = readFileSync(`dist/${file}`, 'utf8');
    const notices = [
      /^react-dom \S+ \(MIT\)/m,
      /^jschardet \S+ \(0BSD\)/m,
      /^docx \S+ \(MIT\)/m,
      /SIL Open Font License/,
      /^E. Alpaydin and C. Kaynak/m,
    ];
    expect(notices.filter((notice) => !notice.test(text))).toEqual([]);
  });
}
