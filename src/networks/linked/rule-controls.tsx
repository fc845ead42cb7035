import { Pencil } from 'lucide-react';
import { NETWORKS, RULES, type Bam, type Hopfield, type RuleName } from '../../engine/index.ts';
import { recallWords } from '../../i18n/en/recall.ts';
import { edit, useWorkspace } from '../../store/workspace-store.ts';
import { useCommonWords, useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Select } from '../../ui/controls/choice.tsx';
import { setRule } from '../../workspace/edits/networks.ts';
import { modelOf, RULE_SETTINGS } from '../../workspace/models.ts';
import { setView } from '../view-state.ts';

/** A network's learning rule and, where its weights are given, the way to their editor. */
export function RuleControls({ kind }: { kind: (Bam | Hopfield)['kind'] }) {
  const words = useWords(recallWords);
  const { rules } = useCommonWords();
  const rule = useWorkspace(({ settings }) => settings[RULE_SETTINGS[kind]]);
  const openEditor = () => setView({ typing: kind });

  function choose(chosen: RuleName) {
    edit(setRule(kind, chosen));
    if (!RULES[chosen].learns && !modelOf(useWorkspace.getState(), kind).weights) openEditor();
  }
  return (
    <>
      <Select
        small
        label={words.rule}
        value={rule}
        options={NETWORKS[kind].allRules.map((value) => ({ value, text: rules[value].choice }))}
        onChange={choose}
      />
      {!RULES[rule].learns && (
        <Button
          small
          aria-haspopup="dialog"
          icon={Pencil}
          label={words.weights.edit}
          onClick={openEditor}
        />
      )}
    </>
  );
}
