import { detailOf, type FaultDetail } from '../../engine/index.ts';
import { whenLoaded } from '../../formats/when-loaded.ts';
import type { Language } from '../../i18n/language.ts';
import { loadLanguage } from '../../i18n/load.ts';
import { JOB_MODULES, type JobName, type Report } from './job-table.ts';

export type Reply = { output: unknown } | { fault: FaultDetail };

type AnyJob = (input: unknown, report: Report<unknown>) => unknown;

const REPORT_EVERY_MS = 80;

/** Runs a job on this thread. An error comes back as data. An input's `language` is loaded first. */
export async function perform(
  name: JobName,
  input: unknown,
  report: Report<unknown>,
): Promise<Reply> {
  const [module, job] = name.split('.') as [keyof typeof JOB_MODULES, string];
  let reported = -Infinity;
  try {
    const jobs = (await whenLoaded<unknown>(JOB_MODULES[module]())) as Record<string, AnyJob>;
    const { language } = Object(input) as { language?: Language };
    if (language) await whenLoaded(loadLanguage(language));
    const output = await jobs[job](input, (share, interim) => {
      if (performance.now() - reported < REPORT_EVERY_MS) return;
      reported = performance.now();
      report(share, interim);
    });
    return { output };
  } catch (error) {
    return { fault: detailOf(error) };
  }
}
