/** What a slide says: what happens, and what comes of it here. */
export interface SlideCaption {
  readonly title: string;
  readonly detail: string;
}
