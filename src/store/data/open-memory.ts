import type { Grid, NetworkKind, Vector } from '../../engine/index.ts';
import type { Encoder } from '../../prepare/encoder.ts';
import { pairsOf, type Trial } from '../../prepare/evaluate.ts';
import type { Pipeline } from '../../prepare/settings.ts';
import { shortNames } from '../../prepare/short-names.ts';
import { setInput } from '../../workspace/edits/input.ts';
import { showModel } from '../../workspace/edits/settings.ts';
import { modelOf } from '../../workspace/models.ts';
import { withPreset } from '../../workspace/presets.ts';
import { MAX_LABEL_LENGTH } from '../../workspace/workspace.ts';
import { openWorkspace } from '../open-workspace.ts';

interface Memory extends Pick<Trial, 'prototypes' | 'classes'> {
  readonly grid: Grid;
  readonly encoder: Encoder;
  readonly pipeline: Pipeline;
}

export interface Opening {
  /** A test row, as the input. */
  readonly row?: { readonly label: number; readonly bits: Vector };
  /** A network that must be among those shown. */
  readonly network?: NetworkKind;
}

/** Puts the prototypes in the Recall view, with the networks set up as they were evaluated. */
export function openMemory(memory: Memory, { row, network }: Opening = {}): void {
  const { grid, encoder } = memory;
  const { coding, bamRule, hopfieldRule } = memory.pipeline;
  const labels = shortNames(memory.classes, MAX_LABEL_LENGTH);
  const pairs = pairsOf(memory.prototypes, labels, coding).map(({ label, image, code }) => ({
    label,
    image: Array.from(image),
    code: Array.from(code),
  }));
  const image = Array.from(row?.bits ?? []);
  // With no source: the BAM gives back a class's blend, which is no fault of its answer.
  const start = row
    ? setInput('image', image, { kind: 'pattern', label: labels[row.label], image })
    : setInput('image', pairs[0].image, null);
  const settings = { coding, bamRule, hopfieldRule };
  // The user's own conventions would change the answers.
  const preset = { grid, patterns: () => pairs, settings, conventions: {} };
  openWorkspace((workspace) => {
    const opened = { ...start(withPreset(workspace, preset)), encoder };
    return network ? showModel(modelOf(opened, network))(opened) : opened;
  });
}
