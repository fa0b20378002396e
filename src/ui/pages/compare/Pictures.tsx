import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Titled } from '../../../locales/message';
import { specOf } from '../../../models/registry';
import type { ViewName } from '../../../models/views';
import type { LiveRun, LiveState } from '../../../state/live-run';
import { Select } from '../../kit';
import { useEach } from './use-runs';

/** Filters and samples where the model has them, and then its own smaller panels. Only pictures make readable filters. */
function picturesOf({ info, tuning }: LiveState): Titled[] {
  if (!info || !tuning) return [];
  const {
    side = [],
    examples = [],
    detail = [],
    stage = [],
  } = specOf(info.model).panels(tuning.settings, info.profile);
  const has = (view: ViewName, panel: Titled) => (info.views.includes(view) ? [panel] : []);
  const panels = [
    ...new Set([
      ...(info.profile.image ? has('filters', 'filters') : side.slice(0, 1)),
      ...has('daydream', 'samples'),
      ...examples,
      ...side,
      ...detail,
    ]),
  ];
  return panels.length > 1 ? panels : [...panels, ...stage];
}

/** Which two pictures each run shows, among those that all can. */
export function usePictures(runs: LiveRun[]) {
  const [wanted, setWanted] = useState<(Titled | undefined)[]>([]);
  const lists = useEach(runs, (state) => picturesOf(state).join()).flatMap((list) => (list ? [list.split(',')] : []));
  const offered = (lists[0] ?? []).filter((id) => lists.every((list) => list.includes(id))) as Titled[];
  const shown = offered.slice(0, 2).map((id, row) => offered.find((other) => other === wanted[row]) ?? id);
  return { offered, shown, choose: (row: number, id: Titled) => setWanted(shown.with(row, id)) };
}

export type Pictures = ReturnType<typeof usePictures>;

export function PictureChoices({ offered, shown, choose }: Pictures) {
  const { t } = useTranslation();
  const options = offered.map((value) => ({ value, label: t(`${value}.title`) }));
  return shown.map((id, row) => (
    <Select
      key={row}
      label={t(row === 0 ? 'compare.above' : 'compare.below')}
      value={id}
      options={options}
      onChange={(next) => choose(row, next)}
    />
  ));
}
