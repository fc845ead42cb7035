import { memo } from 'react';
import type { Bam } from '../../../engine/index.ts';
import { LinkTable } from './link-table.tsx';
import { Panel, type PanelProps, type Workings } from './panel.tsx';
import { RuleSelect } from './rule-select.tsx';
import { StepCards } from './step-cards.tsx';

const CONTROLS = <RuleSelect setting="bamRule" />;

function BamWorkings(props: Workings<Bam>) {
  return (
    <>
      <LinkTable {...props} />
      <StepCards {...props} />
    </>
  );
}

export const BamPanel = memo(function BamPanel(props: PanelProps<Bam>) {
  return <Panel {...props} controls={CONTROLS} workings={BamWorkings} />;
});
