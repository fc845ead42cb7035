import { useState } from 'react';
import { importWords } from '../../i18n/en/import.ts';
import { useWords } from '../../ui/appearance.ts';
import { Checkbox } from '../../ui/controls/choice.tsx';
import type { Edit } from '../../workspace/workspace.ts';
import type { SettingOffer } from './offers.ts';

/** A checkbox for each offer, and the edit that makes the ticked changes. */
export function useOffers(offers: readonly SettingOffer[]) {
  const words = useWords(importWords).offers;
  const [ticked, setTicked] = useState<Partial<Record<SettingOffer['name'], boolean>>>({});
  const isTicked = ({ name, isUsual }: SettingOffer) => ticked[name] ?? isUsual;
  const withSettings: Edit = (before) =>
    offers.filter(isTicked).reduce((now, offer) => offer.edit(now), before);
  const checkboxes = offers.map((offer) => (
    <Checkbox
      key={offer.name}
      checked={isTicked(offer)}
      onChange={(checked) => setTicked({ ...ticked, [offer.name]: checked })}
    >
      {words[offer.name]}
    </Checkbox>
  ));
  return { checkboxes, withSettings };
}
