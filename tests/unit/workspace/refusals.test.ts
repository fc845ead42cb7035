import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readBytes } from '../../../src/formats/read-file.ts';
import { packLink, unpackLink } from '../../../src/formats/workspace/link.ts';
import { writeFile } from '../../../src/formats/workspace/write.ts';
import { FIRST_WORKSPACE } from '../../../src/workspace/presets.ts';
import { read } from '../../../src/jobs/workspace.ts';
import { VERSION_1 } from '../../support/workspaces.ts';

const EXAMPLE = writeFile(FIRST_WORKSPACE);

const readFile = async (content) => read(await readBytes(new File([content], 'work.json')));

const faultOf = (reading) =>
  reading.then(
    () => null,
    (error) => error.detail,
  );

function changed(change) {
  const json = JSON.parse(EXAMPLE);
  change(json);
  return JSON.stringify(json);
}

test('a file shows its images as they look', () => {
  expect(JSON.parse(EXAMPLE).pairs[0]).toEqual({
    label: '1',
    image: ['.#.', '##.', '.#.', '.#.', '###'],
    code: '001',
  });
});

test('a file that Windows has saved again reads the same', async () => {
  const text = `\ufeff${writeFile(VERSION_1).replaceAll('\n', '\r\n')}`;
  expect(await readFile(text)).toEqual(VERSION_1);
  expect(await readFile(Buffer.from(text, 'utf16le'))).toEqual(VERSION_1);
});

test.each([
  [{ code: 'workspace-empty' }, ' \n'],
  [{ code: 'not-a-workspace' }, '[[1, -1], [-1, 1]]'],
  [
    { code: 'workspace-not-unicode' },
    Buffer.from(EXAMPLE.replace('"1"', '"\xf1\xb3\xec"'), 'latin1'),
  ],
  [{ code: 'workspace-broken' }, EXAMPLE.slice(0, -40)],
  [{ code: 'newer-version', version: 4 }, '{ "format": "recall-lab", "version": 4, "pairs": {} }'],
  [{ code: 'missing-field', field: 'settings' }, changed((json) => delete json.settings)],
  [
    { code: 'invalid-field', field: 'grid.rows', expected: '<=32' },
    changed((json) => (json.grid.rows = 33)),
  ],
  [
    { code: 'invalid-field', field: 'settings.conventions.epsilon' },
    EXAMPLE.replace('"epsilon": null', '"epsilon": 1e999'),
  ],
  [{ code: 'invalid-field', field: 'input.source.index' }, changed((json) => json.pairs.pop())],
  [
    { code: 'invalid-field', field: 'encoder' },
    changed((json) => (json.encoder = VERSION_1.encoder)),
  ],
  [
    { code: 'invalid-vector', field: 'pairs.1.image', rows: 5, length: 3 },
    changed((json) => json.pairs[1].image.pop()),
  ],
  [
    { code: 'unknown-in-pair', field: 'pairs.0.code' },
    changed((json) => (json.pairs[0].code = '0?1')),
  ],
  [
    { code: 'too-many-pairs', count: 257, limit: 256 },
    changed((json) => (json.pairs = Array(257).fill(json.pairs[0]))),
  ],
])('a file is refused with %j', async (fault, text) => {
  expect(await faultOf(readFile(text))).toMatchObject(fault);
});

test('a file over 50 MB is refused', async () => {
  expect(await faultOf(readFile(new Uint8Array(53e6)))).toMatchObject({ code: 'file-too-large' });
});

test('a link is short, and is known to be cut off wherever it is cut', async () => {
  const link = await packLink(FIRST_WORKSPACE);
  expect(link).toMatch(/^[\w.-]{1,300}$/);
  for (let length = 0; length < link.length; length++) {
    expect(await faultOf(unpackLink(link.slice(0, length)))).toEqual({ code: 'link-cut-off' });
  }
});

test('the end of a sentence after a link does no harm', async () => {
  expect(await unpackLink(`${await packLink(FIRST_WORKSPACE)}).`)).toEqual(FIRST_WORKSPACE);
});

test.each([
  [{ code: 'newer-version', version: 4 }, '4.in another form'],
  [{ code: 'link-damaged' }, '1.AAAA.end'],
  [
    { code: 'link-too-large' },
    `1.${deflateSync(Buffer.alloc(50e6, ' ')).toString('base64url')}.end`,
  ],
  [{ code: 'link-too-large' }, `1.${'A'.repeat(2e6)}.end`],
])('a link is refused with %j', async (fault, link) => {
  expect(await faultOf(unpackLink(link))).toEqual(fault);
});
