import { useMemo } from 'react';
import { dataWords } from '../../i18n/en/data.ts';
import { tableWords } from '../../i18n/en/tables.ts';
import { encoderOf } from '../../prepare/fit-encoder.ts';
import type { Pipeline } from '../../prepare/settings.ts';
import type { Table } from '../../prepare/table.ts';
import { openMemory, type Opening } from '../../store/data/open-memory.ts';
import type { DataMemory, PipelineRun } from '../../store/data/use-run.ts';
import { goTo } from '../../store/navigation.ts';
import { useWords } from '../../ui/appearance.ts';

export function useDataWords() {
  const [ofTables, ofSteps] = [useWords(tableWords), useWords(dataWords)];
  return useMemo(() => ({ ...ofTables, ...ofSteps }), [ofTables, ofSteps]);
}

export type DataWords = ReturnType<typeof useDataWords>;

/** Shows the prototypes in the Recall view. */
export function showMemory(memory: DataMemory, pipeline: Pipeline, opening?: Opening): void {
  openMemory(
    { ...memory, grid: memory.layout.grid, encoder: encoderOf(memory), pipeline },
    opening,
  );
  goTo('recall');
}

/** What every part of the view is given. */
export interface StudyProps {
  readonly table: Table;
  readonly pipeline: Pipeline;
  readonly change: (change: Partial<Pipeline>) => void;
  readonly run: PipelineRun;
}
