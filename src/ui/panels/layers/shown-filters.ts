// Which filters are on show, for their panel and for the film of them.

import { useTranslation } from 'react-i18next';
import { sizesOf } from '../../../models/options';
import type { Views } from '../../../models/views';
import { useControl, useFocus, useLive } from '../../hooks';

/** More than this are too small to read. */
export const PER_PAGE = 100;

/** The request for the page of filters that holds the chosen unit. */
export const useFilterPage = () => ({ first: useFocus(({ unit }) => unit - (unit % PER_PAGE)), count: PER_PAGE });

export const pageRange = (first: number, units: number) => `${first + 1}–${Math.min(first + PER_PAGE, units)}`;

/** A stack's layer, from 0. Until the user chooses, it follows the one that is being pre-trained. */
export function useFilterLayer(): [number, (layer: number) => void] {
  const learning = useLive(({ status, tuning }) => (tuning.settings.pretrain ? status.place.stage : 0));
  const top = useLive(({ tuning }) => sizesOf(String(tuning.settings.layers)).length - 1);
  const [layer, choose] = useControl('layerFilters.layer', learning);
  return [Math.min(layer, top), choose];
}

/** What sets these filters apart from the run's others: their layer, in a stack, and their page, if there are several. */
export function useFilterNames() {
  const { t } = useTranslation();
  return ({ first, units }: Views['filters'], layer?: number) => [
    ...(layer === undefined ? [] : [t('stack.layer', { layer: layer + 1 })]),
    ...(units > PER_PAGE ? [pageRange(first, units)] : []),
  ];
}
