import { expect, test } from 'vitest';
import { range, seededRandom } from '../../../src/engine/index.ts';
import { readWorkspace } from '../../../src/formats/workspace/read.ts';
import { writeAutosave, writeFile } from '../../../src/formats/workspace/write.ts';
import { FIRST_WORKSPACE } from '../../../src/workspace/presets.ts';
import { randomEdits } from '../../support/random-edits.ts';

const EDITS = 250;

test.each(range(12))(
  'after any edits and imports, the work saves and opens unchanged (seed %i)',
  (seed) => {
    const randomEdit = randomEdits(seededRandom(seed));
    let workspace = FIRST_WORKSPACE;
    let changes = 0;
    for (let step = 0; step < EDITS; step++) {
      const edited = randomEdit(workspace);
      if (edited === workspace) continue;
      workspace = edited;
      changes++;
      expect(readWorkspace(writeFile(workspace)).workspace).toEqual(workspace);
      expect(readWorkspace(writeAutosave(workspace, false)).workspace).toEqual(workspace);
    }
    expect(changes).toBeGreaterThan(EDITS / 2);
  },
);
