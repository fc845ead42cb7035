import { Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Cure, Subject } from '../../engine/cures/index.ts';
import { storedQuestion } from '../../engine/diagnosis/question.ts';
import { NETWORKS, type Layer, type NetworkKind } from '../../engine/index.ts';
import { cureTitle } from '../../i18n/diagnosis/index.ts';
import { whyWords } from '../../i18n/en/why.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { edit, undo, useWorkspace } from '../../store/workspace-store.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { JobStatus } from '../../ui/job-status.tsx';
import { Message } from '../../ui/layout.tsx';
import { applyCure } from '../../workspace/edits/cure.ts';
import { activationsOf, modelOf, notationOf, queryOf, showsCodes } from '../../workspace/models.ts';
import { originOf } from '../../workspace/source.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { CureList } from './cure-list.tsx';
import { Explanation } from './explanation.tsx';

interface WhyProps {
  network: NetworkKind;
  /** A stored pair that does not come back from one side. Without it, the subject is the input. */
  stored?: { index: number; side: Layer };
  onClose: () => void;
}

/** What keeps a network's result for the input from being explained, if anything does. */
export function obstacleTo({ pairs, input, settings }: Workspace, network: NetworkKind) {
  if (activationsOf(settings, network)) return 'typedActivations';
  if (pairs.length === 0) return 'noPairs';
  return NETWORKS[network].sides.includes(input.side) ? null : 'needsImage';
}

function inputSubject({ pairs, input }: Workspace, network: NetworkKind): Subject {
  const { startCode, ...query } = queryOf(input);
  // What the user drew does not follow a pair that a cure redraws.
  const follows = input.source?.kind === 'pair' && !input.drawn?.[input.side];
  return {
    ...query,
    ...(startCode && NETWORKS[network].sides.includes('code') && { startCode }),
    meant: originOf(pairs, input.source)?.meant ?? [],
    source: follows ? input.source.index : null,
  };
}

/** Why a recall ends as it does, and what would put it right. */
export function WhyPanel({ network, stored, onClose }: WhyProps) {
  const language = useLanguage();
  const common = useCommonWords();
  const words = useWords(whyWords);
  const workspace = useWorkspace();
  const [applied, setApplied] = useState<{ cure: Cure; workspace: Workspace }>();
  const [index, side] = [stored?.index, stored?.side];
  const obstacle = stored ? null : obstacleTo(workspace, network);

  const asked = useMemo(() => {
    const { pairs } = workspace;
    if (obstacle || (index ?? 0) >= pairs.length) return null;
    const subject: Subject =
      index !== undefined && side
        ? { ...storedQuestion(pairs, index, side), source: index }
        : inputSubject(workspace, network);
    const question = { ...subject, byImage: !showsCodes(workspace.settings) };
    return { pairs, model: modelOf(workspace, network), question };
  }, [workspace, network, index, side, obstacle]);
  const job = useJob('robustness.diagnosis', asked);

  function apply(cure: Cure) {
    edit(applyCure(cure));
    setApplied({ cure, workspace: useWorkspace.getState() });
  }

  if (obstacle) return <Message>{words.obstacles[obstacle]}</Message>;
  return (
    <>
      {applied?.workspace === workspace && (
        <Message
          actions={
            <>
              <Button autoFocus icon={Undo2} onClick={undo}>
                {common.shell.undo}
              </Button>
              <Button look="primary" onClick={onClose}>
                {common.close}
              </Button>
            </>
          }
        >
          <strong>{words.cures.applied}</strong>{' '}
          {cureTitle(language, applied.cure, notationOf(workspace))}.
        </Message>
      )}
      <JobStatus job={job} />
      {asked && job.status === 'done' && (
        <>
          <Explanation {...asked} grid={workspace.grid} diagnosis={job.output} />
          <CureList
            pairs={asked.pairs}
            model={asked.model}
            subject={
              ['miss', 'code-only'].includes(job.output.outcome) && job.output.nearer === null
                ? asked.question
                : undefined
            }
            grid={workspace.grid}
            keepImages={workspace.encoder !== null || workspace.grid.depth > 1}
            byImage={asked.question.byImage}
            onApply={apply}
          />
        </>
      )}
    </>
  );
}
