import { layoutOf } from './bits.ts';
import { componentsFor } from './components.ts';
import { ranked } from './ranking.ts';
import type { Pipeline } from './settings.ts';
import * as steps from './steps.ts';
import type { Table } from './table.ts';

/** Every step in a row, up to the bits, with all that they made. The memory has to fit the Recall view. */
export function prepareMemory(table: Table, pipeline: Pipeline) {
  const split = steps.split({ ...pipeline, table });
  const { picture } = split;
  const rows = {
    ...split,
    ...(pipeline.normalise && picture && steps.normalise({ ...split, picture })),
  };
  const scaled = steps.scale({ ...pipeline, ...rows });
  const all = { train: scaled.parts.train, span: scaled.span, kept: rows.varying };
  const { kept } = {
    none: () => all,
    ranking: () => ({ kept: ranked(steps.rank(rows.parts), all.kept).slice(0, pipeline.best) }),
    genetic: () => steps.genetic({ ...pipeline, ...all, seed: pipeline.geneticSeed }),
  }[pipeline.selection]();

  const kernel = pipeline.projection === 'kernel' ? pipeline : null;
  const pca =
    pipeline.projection === 'none' ? null : steps.components({ ...scaled, kept, kernel }).pca;
  const reduced = pca
    ? steps.coordinates({ ...scaled, pca, count: componentsFor(pca, pipeline) })
    : { ...scaled, kept };

  const layout = layoutOf(reduced.kept, pipeline.levels, pca ? null : rows.picture)!;
  const centres = steps.cluster({ ...pipeline, ...reduced, train: reduced.parts.train });
  const bits = steps.bits({ ...reduced, test: reduced.parts.test, centres, layout });
  return { ...rows, ...scaled, ...reduced, ...bits, pca, centres, layout };
}
