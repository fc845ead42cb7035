import { useMemo } from 'react';
import type { PackedTable } from '../../formats/tables/pack.ts';
import type { TableSource } from '../../formats/tables/stored.ts';
import { PRESETS, type PresetName } from '../../prepare/presets.ts';
import { likelyChoices } from '../../prepare/roles.ts';
import { firstPipeline, type Pipeline, type Study } from '../../prepare/settings.ts';
import { useData } from './data-store.ts';

const pipelineFor = ({ columns, lines }: PackedTable) =>
  firstPipeline(columns, likelyChoices(columns, lines.length));

/** The ready-made pipelines of an example. A user's own table has none. */
export function presetsFor(source: TableSource, table: PackedTable) {
  if (source === 'own') return [];
  const first = pipelineFor(table);
  const presets = Object.entries(PRESETS[source]) as [PresetName, Partial<Pipeline>][];
  return presets.map(([name, changes]) => ({ name, pipeline: { ...first, ...changes } }));
}

/** The settings and pins kept with the table, or else those that it starts with. */
export function useStudy(table: PackedTable): Study {
  const source = useData((data) => data.source);
  const kept = useData((data) => data.studies[data.source]);
  return useMemo(() => {
    if (kept && kept.pipeline.label < table.columns.length) return kept;
    return { pipeline: presetsFor(source, table).at(0)?.pipeline ?? pipelineFor(table), pins: [] };
  }, [source, kept, table]);
}
