import { fileWords } from '../../i18n/en/files.ts';
import { CODE_PAGES, type CodePage } from '../../i18n/language.ts';
import { useWords } from '../appearance.ts';
import { optionsOf, Select } from './choice.tsx';
import { Field } from './field.tsx';

interface EncodingSelectProps {
  /** The encoding in which each file was read. */
  found: readonly (string | undefined)[];
  onChange: (page: CodePage) => void;
}

/** A word or two cannot show which code page a file is in, so the user can choose. Unicode needs no choice. */
export function EncodingSelect({ found, onChange }: EncodingSelectProps) {
  const words = useWords(fileWords);
  const page = CODE_PAGES.find((name) =>
    found.some((encoding) => encoding?.toLowerCase() === name.toLowerCase()),
  );
  if (!page) return null;
  return (
    <Field label={words.encoding}>
      <Select
        label={words.encoding}
        value={page}
        options={optionsOf(CODE_PAGES, words.codePages)}
        onChange={onChange}
      />
    </Field>
  );
}
