import { range } from 'd3';
import { useTranslation } from 'react-i18next';
import { LineChart } from '../../../charts';
import { chanceOn } from '../../../learning/boltzmann/machine';
import { rowOf, sum } from '../../../learning/numbers';
import { niceCeiling } from '../../../models/scales';
import { twoPlaces } from '../formats';
import { useMachineView, useSettings } from './use-machine';

const POINTS = 200;

export default function UnitChancePanel() {
  const { t } = useTranslation();
  const { task } = useSettings();
  const view = useMachineView();
  if (!view?.turn) return null;
  const { size, weights, temperature } = view;
  const { unit, net, chance, drew, drawn, before, rule } = view.turn;
  // No unit's input can pass the sum of its weights, so the axis holds still.
  const widest = Math.max(...range(size).map((i) => sum(rowOf(weights, size, i).map(Math.abs))));
  const reach = task === 'recall' ? niceCeiling(widest / 2) : Math.ceil(widest) || 1;
  const x = range(POINTS + 1).map((i) => reach * ((2 * i) / POINTS - 1));
  const series = [
    { name: `T = ${twoPlaces(temperature)}`, x, y: x.map((input) => chanceOn(rule, input, temperature, before)) },
    { name: t('unitChance.unit', { unit: unit + 1 }), x: [net], y: [chance] },
  ];
  return (
    <LineChart
      label={t('unitChance.title')}
      series={series}
      x={{ title: t('unitChance.net') }}
      y={{ title: 'P(s = 1)', domain: [0, 1] }}
      marks={[{ x: net, label: `net = ${twoPlaces(net)}` }]}
      references={drawn ? [{ y: drew, label: `u = ${twoPlaces(drew)}` }] : []}
    />
  );
}
