import { differences } from '../../../engine/index.ts';
import { answerWords } from '../../../i18n/en/answer.ts';
import { commonWords } from '../../../i18n/en/common.ts';
import { presentWords } from '../../../i18n/en/present.ts';
import type { Language } from '../../../i18n/language.ts';
import { labelsOf } from '../../../i18n/pair-label.ts';
import { readingOf } from '../../../networks/answer/reading.ts';
import { headlineOf, verdictText } from '../../../networks/answer/verdict-text.ts';
import type { ShownRun } from '../../../networks/runs/run.ts';
import type { SlideCaption } from '../../../networks/slides/slide-caption.ts';
import { hasPixels, sentences, type CaptionWords, type RecallStop } from './narrator.ts';
import { narratorOf } from './narrators.ts';

function startTitle({ start }: CaptionWords, run: ShownRun): string {
  const { depth } = run.notation.image.grid;
  if (run.side === 'code') return start.code;
  if (run.startCode && run.network.sides.includes('code')) return start.both;
  if (depth > 1) return start.shades(depth);
  return hasPixels(run) ? start.pixels : start.vector;
}

function startCaption(words: CaptionWords, run: ShownRun): SlideCaption {
  const { network, origin, side, probe } = run;
  const clean = origin?.[side];
  const [label = origin?.label] = labelsOf(network.memory.pairs, origin?.meant ?? []);
  return {
    title: startTitle(words, run),
    detail: sentences(
      clean && label ? words.source(label, differences(probe, clean).length, probe.length) : false,
      words.question,
    ),
  };
}

function answerCaption(language: Language, run: ShownRun): SlideCaption {
  const words = answerWords(language);
  const reading = readingOf(run);
  const headline = headlineOf(commonWords(language), words, run, reading);
  const { stable, answer } = presentWords(language).captions;
  return {
    title: run.result.verdict === 'stable' ? stable : answer(reading.label),
    detail: sentences(`${headline}.`, verdictText(words, run, reading)),
  };
}

/** One caption for each stop, true of the numbers on screen. */
export function recallCaption(language: Language, run: ShownRun, stop: RecallStop): SlideCaption {
  const words = presentWords(language).captions;
  if (stop.answered) return answerCaption(language, run);
  return stop.frame.step < 0 ? startCaption(words, run) : narratorOf(run).caption(words, run, stop);
}
