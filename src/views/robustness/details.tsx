import { robustnessWords } from '../../i18n/en/robustness.ts';
import { useJob } from '../../jobs/runner/use-job.ts';
import { useWords } from '../../ui/appearance.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { Capacity } from './capacity.tsx';
import { choose, TABS, useChoices, type Chosen } from './choices.ts';
import { Costs } from './costs.tsx';
import { DamageSlider } from './damage-slider.tsx';
import { Disagreements } from './disagreements.tsx';
import { Gallery } from './gallery.tsx';
import { Limits } from './limits.tsx';
import { Live } from './live.tsx';
import { Confusion, Distances } from './matrices.tsx';
import { NetworkSelect } from './network-select.tsx';
import { useStoredWords } from './testbed.ts';

const SURVEYED = { pairs: Limits, confusion: Confusion, finals: Gallery };

/** One survey of the network serves three of the tabs. */
function Surveyed({ tab, ...chosen }: Chosen & { tab: keyof typeof SURVEYED }) {
  const { testbed, level, by } = chosen;
  const { pairs } = testbed;
  const { model } = chosen.selected;
  const job = useJob('robustness.survey', { pairs, model }, { rest: true });
  const Tab = SURVEYED[tab];
  return (
    <>
      {tab === 'confusion' && <DamageSlider levels={testbed.inputs.levels} level={level} />}
      <Live key={tab} job={job}>
        {job.status === 'done' && <Tab {...{ testbed, model, level, by }} survey={job.output} />}
      </Live>
      {tab === 'confusion' && <Distances {...{ testbed, model }} />}
    </>
  );
}

export function Details(chosen: Chosen) {
  const { pairs, codes } = chosen.testbed;
  const words = useWords(robustnessWords);
  const names = { ...words.tabs, pairs: useStoredWords(codes).tab };
  const tab = useChoices((choices) => choices.tab);
  const sizes = { image: pairs[0].image.length, code: pairs[0].code.length };
  return (
    <Card title={words.details} actions={<NetworkSelect {...chosen} />}>
      <Row role="group" aria-label={words.details}>
        {TABS.map((name) => (
          <Button
            key={name}
            small
            aria-pressed={name === tab}
            onClick={() => choose({ tab: name })}
          >
            {names[name]}
          </Button>
        ))}
      </Row>
      {tab === 'capacity' ? (
        <>
          <Capacity {...chosen} {...{ codes, sizes }} />
          <Costs {...chosen} />
        </>
      ) : tab === 'disagreements' ? (
        <Disagreements {...chosen} />
      ) : (
        <Surveyed {...chosen} tab={tab} />
      )}
    </Card>
  );
}
