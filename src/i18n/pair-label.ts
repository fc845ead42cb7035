export type Labelled = readonly { readonly label: string }[];

/** A label that is empty, or that several pairs carry, gets the pair's number too. */
export function pairLabel(pairs: Labelled, index: number): string {
  const { label } = pairs[index];
  const unique = label.trim() !== '' && pairs.every((p, at) => at === index || p.label !== label);
  return unique ? label : `${label} #${index + 1}`.trim();
}

/** The different labels of some pairs. One that is blank goes by its number. */
export function labelsOf(pairs: Labelled, indices: readonly number[]): string[] {
  return [
    ...new Set(
      indices.map((p) => (pairs[p].label.trim() === '' ? pairLabel(pairs, p) : pairs[p].label)),
    ),
  ];
}

const firstLetters = (label: string, count: number) =>
  Array.from(label.trim()).slice(0, count).join('').trim();

/** s(1) is shortened as s1. */
const withoutBrackets = (label: string) => label.replace(/[()[\]{}]/g, '') || label;

/** Ways to shorten a label, best first. */
const SHORT_FORMS = [
  (label: string) => firstLetters(label, 2),
  (label: string) => /\d{1,3}$/.exec(label.trim())?.[0] ?? firstLetters(label, 3),
];

/** As much of a label as fits in a neuron and tells it from the other labels, or else the pair's number. */
export function shortLabel(pairs: Labelled, index: number): string {
  const { label } = pairs[index];
  if (label.trim() === '') return `#${index + 1}`;
  if (firstLetters(label, 2) === label) return label;
  const others = pairs
    .map((pair) => pair.label)
    .filter((other) => other !== label)
    .map(withoutBrackets);
  const short = SHORT_FORMS.map((shorten) => shorten(withoutBrackets(label))).find((form) =>
    others.every((other) => SHORT_FORMS.every((shorten) => shorten(other) !== form)),
  );
  return short ?? `#${index + 1}`;
}
