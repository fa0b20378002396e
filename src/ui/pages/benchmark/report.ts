import { median } from 'd3';
import { formatNumber } from '../../../locales/format';
import { i18n, say } from '../../../locales/i18n';
import type { BenchmarkResult, BenchmarkRow } from '../../../state/jobs/benchmark';
import { CONTESTANTS } from '../../../worker/benchmark/cases';
import { describeCase } from '../../../worker/benchmark/describe';

const PAIRS = [
  ['wasm', 'stockWasm'],
  ['webgl', 'stockWebgl'],
] as const;

/** The table as the page shows and copies it. Its notes say how many rounds each figure rests on. */
export function reportOf({ rows, renderer, passedSelfTest, disturbed }: BenchmarkResult) {
  const { t } = i18n;
  const counts = rows.flatMap(({ speeds }) => Object.values(speeds).map(({ length }) => length));
  const rounds = Math.max(0, ...counts);
  const figure = (speeds: number[] = []) =>
    formatNumber(median(speeds) ?? NaN) + (speeds.length > 0 && speeds.length < rounds ? ` (${speeds.length})` : '');
  const inTheLab = ({ live }: BenchmarkRow, backend: 'wasm' | 'webgl') =>
    live?.[backend]
      ? t('benchmark.liveSpeed', {
          examples: formatNumber(live[backend].examples),
          frames: Math.round(live[backend].frames),
        })
      : '—';
  const failures = rows.flatMap(({ shape, failures = {} }) =>
    CONTESTANTS.flatMap((name) =>
      failures[name]
        ? t('benchmark.failed', {
            contestant: t(`benchmark.contestants.${name}`),
            shape: describeCase(shape),
            reason: say(failures[name]),
          })
        : [],
    ),
  );
  const machine = renderer
    ? t(renderer.software ? 'benchmark.software' : 'benchmark.hardware', { renderer: renderer.name })
    : t('backend.noWebgl');
  return {
    head: [
      t('benchmark.shape'),
      ...PAIRS.flatMap((pair) => [
        ...pair.map((name) => t(`benchmark.contestants.${name}`)),
        t('benchmark.ratio'),
        t('benchmark.live'),
      ]),
    ],
    rows: rows.map((row) => [
      describeCase(row.shape),
      ...PAIRS.flatMap((pair) => {
        const { speeds } = row;
        const [ours, stock] = pair.map((name) => median(speeds[name] ?? []) ?? NaN);
        return [
          ...pair.map((name) => figure(speeds[name])),
          ours / stock > 0 ? `${(ours / stock).toFixed(1)}×` : '—',
          inTheLab(row, pair[0]),
        ];
      }),
    ]),
    notes: [
      rounds > 1 ? t('benchmark.median', { rounds }) : t(rounds > 0 ? 'benchmark.oneRound' : 'benchmark.unit'),
      counts.some((count) => count < rounds) && t('benchmark.fewer'),
      rows.some(({ live }) => live) && t('benchmark.liveOnce'),
      disturbed && t('benchmark.disturbed'),
      rounds > 0 && machine,
      passedSelfTest === false && t('benchmark.failedSelfTest'),
      ...failures,
    ].filter((note) => note !== false),
  };
}

const markdownRow = (cells: string[]) => `| ${cells.join(' | ')} |`;

/** To paste into a message, with what it takes to tell the machine. */
export function reportAsText(
  result: BenchmarkResult,
  browser: Pick<Navigator, 'userAgent' | 'hardwareConcurrency'>,
): string {
  const { head, rows, notes } = reportOf(result);
  const table = [head, head.map(() => '---'), ...rows].map(markdownRow).join('\n');
  const limits = i18n.t('benchmark.limits', {
    cores: browser.hardwareConcurrency,
    texture: result.renderer?.maxTextureSize ?? '—',
  });
  return [table, ...notes, limits, browser.userAgent].join('\n\n');
}
