import { median } from 'd3';
import { formatNumber } from '../../../locales/format';
import { i18n } from '../../../locales/i18n';
import type { BenchmarkResult } from '../../../state/jobs/benchmark';
import { describeCase } from '../../../worker/benchmark/describe';

const PAIRS = [
  ['wasm', 'stockWasm'],
  ['webgl', 'stockWebgl'],
] as const;

/** The table as the page shows and copies it. Its notes say how many rounds each figure rests on. */
export function reportOf({ rows, renderer, disturbed }: BenchmarkResult) {
  const { t } = i18n;
  const counts = rows.flatMap(({ speeds }) => Object.values(speeds).map(({ length }) => length));
  const rounds = Math.max(0, ...counts);
  const figure = (speeds: number[] = []) =>
    formatNumber(median(speeds) ?? NaN) + (speeds.length > 0 && speeds.length < rounds ? ` (${speeds.length})` : '');
  const machine = renderer
    ? t(renderer.software ? 'benchmark.software' : 'benchmark.hardware', { renderer: renderer.name })
    : t('backend.noWebgl');
  return {
    head: [
      t('benchmark.shape'),
      ...PAIRS.flatMap((pair) => [...pair.map((name) => t(`benchmark.contestants.${name}`)), t('benchmark.ratio')]),
    ],
    rows: rows.map(({ shape, speeds }) => [
      describeCase(shape),
      ...PAIRS.flatMap((pair) => {
        const [ours, stock] = pair.map((name) => median(speeds[name] ?? []) ?? NaN);
        return [...pair.map((name) => figure(speeds[name])), ours / stock > 0 ? `${(ours / stock).toFixed(1)}×` : '—'];
      }),
    ]),
    notes: [
      rounds > 1 ? t('benchmark.median', { rounds }) : t(rounds > 0 ? 'benchmark.oneRound' : 'benchmark.unit'),
      counts.some((count) => count < rounds) && t('benchmark.fewer'),
      disturbed && t('benchmark.disturbed'),
      rounds > 0 && machine,
    ].filter((note) => note !== false),
  };
}
