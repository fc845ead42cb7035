import { create } from 'zustand';
import type { StorageTrouble, WorkRecord } from '../../storage/work-records.ts';
import { useView } from '../../store/navigation.ts';

type DialogName = 'open' | 'share';

interface SavedWork {
  readonly dialog: DialogName | null;
  /** Why the last autosave failed. */
  readonly trouble: StorageTrouble | null;
  /** The record of the work on screen. */
  readonly record?: WorkRecord;
}

export const useSavedWork = create<SavedWork>(() => ({ dialog: null, trouble: null }));

export const showDialog = (dialog: DialogName | null) => useSavedWork.setState({ dialog });

// Open may lead to another view, and the lecturer's page has no place for the dialog.
useView.subscribe(() => showDialog(null));
