import { conventionValue } from '../../i18n/convention-value.ts';
import { conventionWords } from '../../i18n/en/conventions.ts';
import { unusualOf, type WorkspaceConvention } from '../../workspace/models.ts';
import type { WorkspaceConventions } from '../../workspace/workspace.ts';
import { useLanguage, useWords } from '../appearance.ts';
import { brief } from '../brief.ts';
import { useNotation } from '../grid/notation.ts';
import styles from './conventions.module.css';

/** Some conventions, each with its value. */
export function ConventionChips({
  conventions,
  shown = unusualOf(conventions),
}: {
  conventions: WorkspaceConventions;
  shown?: readonly WorkspaceConvention[];
}) {
  const language = useLanguage();
  const names = useWords(conventionWords).names;
  const { numbers } = useNotation().image;

  function valueOf(name: WorkspaceConvention): string | undefined {
    const value = conventionValue(language, conventions, name, numbers);
    return value && name === 'order' ? brief(value) : value;
  }

  return shown.map((name) => (
    <span key={name} className={styles.chip}>
      {names[name]}
      {valueOf(name) && ': '}
      <strong>{valueOf(name)}</strong>
    </span>
  ));
}
