import { LIMITS } from '../../engine/index.ts';
import type { Size } from '../../formats/layout.ts';
import type { Box } from '../../formats/pictures/shades.ts';
import type { Tabs } from '../../formats/tables/read-table.ts';
import type { ZeroMeaning } from '../../formats/text/vector.ts';
import { importWords } from '../../i18n/en/import.ts';
import { readingWords } from '../../i18n/en/reading.ts';
import type { CodePage } from '../../i18n/language.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Checkbox, optionsOf, Segmented, Select } from '../../ui/controls/choice.tsx';
import { EncodingSelect } from '../../ui/controls/encoding-select.tsx';
import { Field, NumberField } from '../../ui/controls/field.tsx';
import { Row } from '../../ui/layout.tsx';
import styles from './import.module.css';
import type { Decisions } from './proposals.ts';

/** All that the user has said about what is being imported. What is left out is guessed. */
export interface Choices extends Decisions {
  readonly size?: Size;
  readonly inverted?: boolean;
  readonly zero?: ZeroMeaning;
  readonly tab?: string;
  readonly margins?: boolean;
  readonly codePages?: readonly CodePage[];
  readonly threshold: number;
  readonly alternative?: string;
  /** By a source's place. */
  readonly crops: Readonly<Record<number, Box | undefined>>;
}

interface SwitchesProps {
  choices: Choices;
  /** What was guessed. */
  found: {
    size: Size;
    light: boolean;
    zero?: ZeroMeaning;
    tabs?: Tabs;
    pictures: boolean;
    encodings: (string | undefined)[];
  };
  onChange: (change: Partial<Choices>) => void;
}

export function Switches({ choices, found, onChange }: SwitchesProps) {
  const words = useWords(importWords);
  const zeroWords = useWords(readingWords).zero;
  const { rows, cols } = choices.size ?? found.size;
  return (
    <>
      {found.tabs && found.tabs.names.length > 1 && (
        <Field label={words.sheet}>
          <Select
            label={words.sheet}
            value={found.tabs.chosen}
            options={found.tabs.names.map((name) => ({ value: name, text: name }))}
            onChange={(tab) => onChange({ tab })}
          />
        </Field>
      )}
      <Row className={styles.size}>
        {(['rows', 'cols'] as const).map((side) => (
          <NumberField
            key={side}
            label={words[side]}
            value={{ rows, cols }[side]}
            min={1}
            max={LIMITS.side}
            onChange={(value) => onChange({ size: { rows, cols, [side]: value } })}
          />
        ))}
        {choices.size && (
          <Button small look="quiet" onClick={() => onChange({ size: undefined })}>
            {words.guessSize}
          </Button>
        )}
      </Row>
      <Row className={styles.switch}>
        <span aria-hidden>{words.ink}</span>
        <Segmented
          small
          label={words.ink}
          value={(choices.inverted ?? found.light) ? 'inverted' : 'usual'}
          options={optionsOf(['usual', 'inverted'], words.inks)}
          onChange={(ink) => onChange({ inverted: ink === 'inverted' })}
        />
      </Row>
      {found.zero && (
        <Segmented<ZeroMeaning>
          small
          label={zeroWords.label}
          value={found.zero}
          options={optionsOf(['off', 'unknown'], zeroWords.meanings)}
          onChange={(zero) => onChange({ zero })}
        />
      )}
      <EncodingSelect
        found={found.encodings}
        onChange={(page) => onChange({ codePages: [page] })}
      />
      {found.pictures && (
        <Row className={styles.size}>
          <Checkbox checked={!choices.margins} onChange={(crop) => onChange({ margins: !crop })}>
            {words.crop.toInk}
          </Checkbox>
          <Field label={words.threshold}>
            <input
              type="range"
              min={5}
              max={95}
              step={5}
              value={Math.round(100 * choices.threshold)}
              onChange={({ target }) => onChange({ threshold: target.valueAsNumber / 100 })}
            />
          </Field>
        </Row>
      )}
    </>
  );
}
