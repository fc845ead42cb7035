import { NO_PERSONAL, type Personal } from './lab-work.ts';
import { same } from './own-work.ts';

/** Whether personal details are someone's, and not just a report's set-up. */
export const isSigned = ({ title, conclusions }: Personal) =>
  Boolean(title.student?.trim() || title.group?.trim() || conclusions);

/** The user's own details, with whatever a file that nobody has signed sets for the report. */
export function withSetUp(own: Personal, given: Personal): Personal {
  if (same(own, NO_PERSONAL)) return given;
  const { student: _student, group: _group, ...title } = given.title;
  const { teacher } = (title.teacher === undefined ? own : given).genders;
  return {
    ...own,
    title: { ...own.title, ...title },
    genders: { ...own.genders, teacher },
    withoutComparison: given.withoutComparison ?? own.withoutComparison,
    language: given.language ?? own.language,
    margins: same(given.margins, NO_PERSONAL.margins) ? own.margins : given.margins,
  };
}
