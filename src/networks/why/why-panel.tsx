import { Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Cure } from '../../engine/cures/index.ts';
import type { Layer, NetworkKind } from '../../engine/index.ts';
import { cureTitle } from '../../i18n/diagnosis/index.ts';
import { whyWords } from '../../i18n/en/why.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { edit, undo, useWorkspace } from '../../store/workspace-store.ts';
import { useCommonWords, useLanguage, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { JobStatus } from '../../ui/job-status.tsx';
import { Message } from '../../ui/layout.tsx';
import { applyCure } from '../../workspace/edits/cure.ts';
import { modelOf, notationOf } from '../../workspace/models.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { CureList } from './cure-list.tsx';
import { Explanation } from './explanation.tsx';
import { inputSubject, obstacleTo, storedSubject } from './subject.ts';

interface WhyProps {
  network: NetworkKind;
  /** A stored pair that does not come back from one side. Without it, the subject is the input. */
  stored?: { index: number; side: Layer };
  onClose: () => void;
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
    const question =
      index !== undefined && side
        ? storedSubject(workspace, index, side)
        : inputSubject(workspace, network);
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
