/** A final state, as far as counting needs it. */
export interface Landing {
  /** The first pair that carries its code, or −1. */
  readonly answer: number;
  /** Its image, packed, or −1. */
  readonly image: number;
}

/** Where every possible input ends: input x on `landings[landingOf[x]]`. */
export interface Table {
  readonly landingOf: Uint16Array;
  readonly landings: readonly Landing[];
}

export const NOWHERE: Landing = { answer: -1, image: -1 };
