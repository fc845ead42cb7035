import { howWords } from '../../i18n/en/how.ts';
import { formatNumber } from '../../i18n/numbers.ts';
import type { Explain } from './explained.ts';

export const explainHamming: Explain = (language, _, { gain, bias, clip, epsilon, stop }) => {
  const words = howWords(language);
  const say = (value: number) => formatNumber(language, value, 4);
  const usual = gain === 0.5 && bias === null;
  const score = usual
    ? 'x·s_{p}/2 + n/2 = n − d'
    : `${say(gain)}·x·s_{p} + ${bias === null ? `${say(gain)}·n` : `(${say(bias)})`}`;
  const output = clip === null ? 'max(net_{p}, 0)' : `min(max(net_{p}, 0), ${say(clip)})`;
  return [
    {
      text: words.score + (usual ? ` ${words.countsMatches}` : ''),
      formulas: [
        `w_{i,p} = ${gain === 0.5 ? 's_{p,i}/2' : `${say(gain)}·s_{p,i}`}`,
        `net_{p} = ${score}`,
      ],
    },
    {
      text: words.compete,
      formulas: [
        'net_{p} = y_{p} − ε·Σ_{q≠p} y_{q}',
        `y_{p} = ${output}`,
        `ε = ${epsilon === null ? '1/(m + 1)' : say(epsilon)}`,
      ],
    },
    { text: words.stops[stop], formulas: [] },
  ];
};
