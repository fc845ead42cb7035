import { packLink, unpackLink } from '../../src/formats/workspace/link.ts';
import { readWorkspace } from '../../src/formats/workspace/read.ts';
import { writeAutosave, writeFile } from '../../src/formats/workspace/write.ts';
import { randomWorkspace } from '../support/workspaces.ts';
import { growth, ms, race, report } from './measure.ts';

/** Ten times the size may take this many times as long. */
const MOST_GROWTH = 15;

const SIZES = [
  { side: 4, bits: 4, usual: 10, repeats: 100 },
  { side: 32, bits: 256, usual: 25, repeats: 4 },
];

const TASKS = {
  'Save a file': ({ workspace }) => writeFile(workspace),
  'Read a file': ({ file }) => readWorkspace(file),
  'Autosave after an edit': ({ workspace }) => writeAutosave(workspace, false),
  'Read an autosave': ({ autosave }) => readWorkspace(autosave),
  'Make a link': ({ workspace }) => packLink(workspace),
  'Read a link': ({ link }) => unpackLink(link),
};

async function sample(size) {
  const workspace = randomWorkspace(size);
  const [file, autosave] = [writeFile(workspace), writeAutosave(workspace, false)];
  return { workspace, file, autosave, link: await packLink(workspace) };
}

for (const { side, bits, usual, repeats } of SIZES) {
  const small = await sample({ side, bits, pairs: usual });
  const large = await sample({ side, bits, pairs: 10 * usual });
  const rows = [];
  for (const [name, task] of Object.entries(TASKS)) {
    const repeated = (input) => async () => {
      for (let i = 0; i < repeats; i++) await task(input);
    };
    const took = await race({ small: repeated(small), large: repeated(large) });
    rows.push({
      Task: name,
      [`${usual} pairs`]: ms(took.small / repeats),
      [`${10 * usual} pairs`]: ms(took.large / repeats),
      Growth: growth(`${name}, ${side}×${side}`, took.small, took.large, MOST_GROWTH),
    });
  }
  report(`Workspaces of ${side}×${side} images and ${bits}-bit codes`, rows);
}
