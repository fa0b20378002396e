import type { Titled } from '../../locales/message';
import type { PanelLayout } from '../../models/spec';
import { useLive, useSpec } from '../hooks';

export const panelsOf = (layout: PanelLayout): Titled[] => [
  ...new Set(Object.values(layout).flatMap((panels) => panels ?? [])),
];

export function useLayout(): PanelLayout {
  const profile = useLive(({ info }) => info.profile);
  const settings = useLive(({ tuning }) => tuning.settings);
  const layout = useSpec().panels(settings, profile);
  // The runner supplies these for any model.
  return settings.optimizer === 'dynamic' ? { ...layout, side: ['rates', ...(layout.side ?? [])] } : layout;
}

/** Those of the named panels that this run has, in the order named. */
export function usePanels(names: readonly string[]): Titled[] {
  const all = panelsOf(useLayout());
  return [...new Set(names)].flatMap((name) => all.find((panel) => panel === name) ?? []);
}
