import { create } from 'zustand';
import type { Language } from '../i18n/language.ts';

/** Worded when shown, so that it follows a change of language. */
type Text = (language: Language) => string;

export interface Notice {
  /** A notice replaces an earlier one with the same id. */
  readonly id: string;
  /** Plain news fades by itself; a problem or an offer stays until it is dismissed. */
  readonly tone: 'news' | 'problem' | 'offer';
  readonly text: Text;
  readonly action?: { readonly label: Text; readonly run: () => void };
}

export const useNotices = create<readonly Notice[]>(() => []);

export function dismiss(id: string): void {
  useNotices.setState((notices) => notices.filter((notice) => notice.id !== id), true);
}

export function notify(notice: Notice): void {
  useNotices.setState((notices) => [...notices.filter(({ id }) => id !== notice.id), notice], true);
}
