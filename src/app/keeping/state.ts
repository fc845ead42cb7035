import { create } from 'zustand';
import type { StorageTrouble, WorkRecord } from '../../storage/work-records.ts';

type DialogName = 'open' | 'share';

interface Keeping {
  readonly dialog: DialogName | null;
  /** Why the last autosave failed. */
  readonly trouble: StorageTrouble | null;
  /** The record of the work on screen. */
  readonly record?: WorkRecord;
}

export const useKeeping = create<Keeping>(() => ({ dialog: null, trouble: null }));

export const showDialog = (dialog: DialogName | null) => useKeeping.setState({ dialog });
