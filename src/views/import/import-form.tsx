import { FolderOpen, X } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { DEFAULT_THRESHOLD } from '../../formats/pictures/fit.ts';
import { encoderOf } from '../../formats/pictures/sketch.ts';
import { importWords } from '../../i18n/en/import.ts';
import { LOCALES } from '../../i18n/language.ts';
import { openIfWork } from '../../store/open-file.ts';
import { useWorkspace } from '../../store/workspace-store.ts';
import { useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Field, TextArea } from '../../ui/controls/field.tsx';
import { useIncoming, type Incoming } from '../../ui/use-incoming.ts';
import { FileButton } from '../../ui/controls/file-button.tsx';
import { JobStatus } from '../../ui/job-status.tsx';
import { Hint, Row, Stack } from '../../ui/layout.tsx';
import { recallsFromCodes, showsCodes } from '../../workspace/models.ts';
import { Alternatives } from './alternatives.tsx';
import styles from './import.module.css';
import { Destinations } from './destinations.tsx';
import { drawingGrid } from './placing.ts';
import { GivenProblem } from './given-numbers.tsx';
import { Preview } from './preview.tsx';
import { alternativesOf, likelyZero, mayHaveUnknownZero, proposalsOf } from './proposals.ts';
import { Remarks } from './remarks.tsx';
import { Switches, type Choices } from './switches.tsx';
import { useResults } from './use-results.ts';

const EXAMPLE =
  'S2 = [1 -1 -1 1 1 1 -1 1 -1 1 -1 1 -1 -1 1]\n\n(1 1 -1 -1) -> (1 -1)\n\n###\n..#\n.#.\n.#.\n.#.';

/** Sentences are wrapped, but the rows of a drawing or a table are not. */
const SENTENCE = /\p{L}\p{L} \p{L}{2,20} \p{L}\p{L}/u;

const NO_CHOICES: Choices = { threshold: DEFAULT_THRESHOLD, crops: {}, labels: {}, uses: {} };

/** A field with more text than this would be slow to show, so such text is taken as a file is. */
const MAX_SHOWN = 30_000;

/** So many of the memory's images help to tell how a vector runs. */
const FAMILIAR = 32;
const NO_RESULTS: never[] = [];

const byName = new Intl.Collator(undefined, { numeric: true });

function sourcesOf(incoming: Incoming): (File | string)[] {
  if ('files' in incoming) return incoming.files.toSorted((a, b) => byName.compare(a.name, b.name));
  return incoming.text.trim() ? [incoming.text] : [];
}

interface ImportFormProps {
  incoming: Incoming;
  onIncoming: (incoming: Incoming) => void;
  onDone: () => void;
}

export function ImportForm({ incoming, onIncoming, onDone }: ImportFormProps) {
  const words = useWords(importWords);
  const { grid, encoder, pairs, settings } = useWorkspace();
  // Choices are about what came in. They outlive typing, and nothing else.
  const [chosen, setChosen] = useState({ incoming, choices: NO_CHOICES });
  const choices = chosen.incoming === incoming ? chosen.choices : NO_CHOICES;
  const change = (changed: Partial<Choices>) =>
    setChosen({ incoming, choices: { ...choices, ...changed } });
  const sources = useMemo(() => sourcesOf(incoming), [incoming]);

  useIncoming(onIncoming);
  // A link, a saved file or a report is opened, wherever it is put.
  const leaveIfOpened = useEffectEvent((opened: boolean) => opened && onDone());
  useEffect(() => void openIfWork(incoming).then(leaveIfOpened), [incoming]);

  const locale = LOCALES[useLanguage()];
  const { size, inverted, margins, crops, threshold, tab, codePages = locale.codePages } = choices;
  const order = settings.conventions.numbering;
  const noCodes = !recallsFromCodes(settings);
  const requests = useMemo(() => {
    const memory = { grid, order, images: pairs.slice(0, FAMILIAR).map(({ image }) => image) };
    const drawing = drawingGrid({ grid, encoder });
    const handwriting = !size && !!encoderOf({ grid, encoder })?.picture;
    const shared = {
      ...size,
      memory,
      drawing,
      handwriting,
      margins,
      codePages,
      tab,
      light: inverted,
      noCodes,
    };
    return sources.map((source, s) => ({ source, options: { ...shared, crop: crops[s] } }));
  }, [
    sources,
    tab,
    noCodes,
    size,
    inverted,
    margins,
    codePages,
    crops,
    grid,
    encoder,
    pairs,
    order,
  ]);
  const { job, latest } = useResults(requests);
  // What was read stays in place while a change to it is read; other files start from nothing.
  const current =
    latest?.requests.length === sources.length &&
    latest.requests.every(
      ({ source }, s) =>
        source === sources[s] || (typeof source === 'string' && typeof sources[s] === 'string'),
    );
  const results = current ? latest.results : NO_RESULTS;
  const names = sources.map((source) => (typeof source === 'string' ? '' : source.name));
  const alternatives = useMemo(() => alternativesOf(results), [results]);
  const alternative =
    alternatives.find(({ key }) => key === choices.alternative) ?? alternatives.at(0);
  const isBipolar = settings.conventions.states === 'bipolar';
  const zero = alternative && isBipolar ? (choices.zero ?? likelyZero(alternative)) : 'off';
  const look = { inverted: inverted ?? false, threshold, zero };
  const { labels, uses } = choices;
  const context = { names, stored: pairs, look, labels, uses };
  const proposals = alternative ? proposalsOf(alternative, results, context) : [];

  const given = results.length === 1 ? results[0].given : undefined;
  const stale = job.status !== 'done';

  function type(text: string, { inputType }: InputEvent) {
    const typed = { text };
    if (text !== '' && inputType !== 'insertFromPaste') setChosen({ incoming: typed, choices });
    onIncoming(typed);
  }
  const text = 'text' in incoming ? incoming.text : '';

  return (
    <div className={styles.form}>
      <Stack>
        {'text' in incoming && (
          <Field stacked label={words.text}>
            <TextArea
              autoFocus={text === ''}
              className={styles.text}
              wrap={SENTENCE.test(text) ? 'soft' : 'off'}
              spellCheck={false}
              placeholder={EXAMPLE}
              readOnly={text.length > MAX_SHOWN}
              value={text.length > MAX_SHOWN ? `${text.slice(0, 2000)}…` : text}
              onChange={({ target, nativeEvent }) => type(target.value, nativeEvent as InputEvent)}
              onPaste={(event) => {
                const pasted = event.clipboardData.getData('text/plain');
                if (Math.max(pasted.length, text.length) <= MAX_SHOWN) return;
                event.preventDefault();
                onIncoming({ text: pasted });
              }}
            />
          </Field>
        )}
        <Row>
          <FileButton multiple icon={FolderOpen} onFiles={(files) => onIncoming({ files })}>
            {words.choose}
          </FileButton>
          {'files' in incoming && (
            <span className={styles.files}>
              {incoming.files.length === 1
                ? incoming.files[0].name
                : words.files(incoming.files.length)}
            </span>
          )}
          {sources.length > 0 && (
            <Button
              look="quiet"
              icon={X}
              label={words.startAgain}
              onClick={() => onIncoming({ text: '' })}
            />
          )}
        </Row>
        <Hint>{words.formats}</Hint>
        {sources.length > 0 && (
          <Switches
            choices={choices}
            found={{
              size: alternative?.lead.grid ?? drawingGrid({ grid, encoder }),
              light: alternative?.lead.fitted?.light ?? false,
              zero: isBipolar && mayHaveUnknownZero(proposals) ? zero : undefined,
              pictures: results.some(({ view }) => view),
              tabs: results.length === 1 ? results[0].tabs : undefined,
              encodings: results.map((result) => result.encoding),
            }}
            onChange={change}
          />
        )}
      </Stack>
      <Stack aria-busy={job.status === 'pending'} className={styles.read}>
        {sources.length === 0 && <Hint className={styles.empty}>{words.empty}</Hint>}
        {job.status !== 'done' && (
          <div
            className={styles.progress}
            data-over={(job.status === 'pending' && results.length > 0) || undefined}
          >
            <JobStatus job={job} doing={words.reading} />
          </div>
        )}
        {alternative && alternatives.length > 1 && (
          <Alternatives
            {...{ alternatives, look }}
            chosen={alternative}
            onChoose={(key) => change({ alternative: key })}
          />
        )}
        <Remarks {...{ results, names, proposals }} readings={alternative?.readings} />
        {alternative && (
          <Preview
            {...{ proposals, crops }}
            withCodes={showsCodes(settings)}
            onUse={({ key }, use) => change({ uses: { ...uses, [key]: use } })}
            onRename={({ key }, label) => change({ labels: { ...labels, [key]: label } })}
            onCrop={(source, crop) => change({ crops: { ...crops, [source]: crop } })}
          />
        )}
        {given && <GivenProblem {...{ given, proposals, stale, onDone }} />}
        {alternative && (!given || proposals.some(({ use }) => use === 'store')) && (
          <Destinations {...{ proposals, stale, onDone }} grid={alternative.lead.grid} />
        )}
      </Stack>
    </div>
  );
}
