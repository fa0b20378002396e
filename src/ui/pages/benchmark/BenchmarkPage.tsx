import { median } from 'd3';
import { ClipboardCopy, Play, Square } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { formatNumber } from '../../../locales/format';
import { benchmark, ROUNDS, runBenchmark, stopBenchmark } from '../../../state/benchmark';
import { MAIN_CASES, OTHER_CASES, type Case, type Contestant } from '../../../worker/benchmark/cases';
import { describeCase } from '../../../worker/benchmark/describe';
import { useSay } from '../../hooks';
import { Button, Notice, Panel, Progress, Switch, Table } from '../../kit';
import styles from './benchmark.module.css';

const PAIRS = [
  ['wasm', 'stockWasm'],
  ['webgl', 'stockWebgl'],
] as const;

const markdownRow = (cells: string[]) => `| ${cells.join(' | ')} |`;

export default function BenchmarkPage() {
  const { t } = useTranslation();
  const say = useSay();
  const { renderer, results, progress, problem } = useStore(benchmark);
  const [everything, setEverything] = useState(false);
  useEffect(() => stopBenchmark, []);

  const cases = everything ? [...MAIN_CASES, ...OTHER_CASES] : MAIN_CASES;
  const speed = (shape: Case, contestant: Contestant) => median(results.get(shape)?.[contestant] ?? []) ?? NaN;
  const header = [
    t('benchmark.shape'),
    ...PAIRS.flatMap((pair) => [...pair.map((name) => t(`benchmark.contestants.${name}`)), t('benchmark.ratio')]),
  ];
  const rows = cases.map((shape) => [
    describeCase(shape),
    ...PAIRS.flatMap((pair) => {
      const [ours, stock] = pair.map((contestant) => speed(shape, contestant));
      return [formatNumber(ours), formatNumber(stock), ours / stock > 0 ? `${(ours / stock).toFixed(1)}×` : '—'];
    }),
  ]);
  const machine = renderer
    ? t(renderer.software ? 'benchmark.software' : 'benchmark.hardware', { renderer: renderer.name })
    : results.size > 0 && t('backend.noWebgl');
  const unit = t('benchmark.unit', { rounds: ROUNDS });

  function copy() {
    const table = [header, header.map(() => '---'), ...rows].map(markdownRow).join('\n');
    return navigator.clipboard.writeText([table, unit, machine, navigator.userAgent].join('\n\n'));
  }

  return (
    <Panel title={t('benchmark.title')} className={styles.page}>
      <p>{t('benchmark.help')}</p>
      <div className={styles.controls}>
        {progress === undefined ? (
          <Button variant="primary" icon={Play} onClick={() => runBenchmark(cases)}>
            {t('benchmark.start')}
          </Button>
        ) : (
          <Button icon={Square} onClick={stopBenchmark}>
            {t('benchmark.cancel')}
          </Button>
        )}
        <Switch label={t('benchmark.everything')} checked={everything} onChange={setEverything} />
        <div>{progress !== undefined && <Progress label={t('benchmark.title')} value={progress} />}</div>
        <Button icon={ClipboardCopy} disabled={results.size === 0} onClick={copy}>
          {t('benchmark.copy')}
        </Button>
      </div>
      {problem && <Notice kind="error">{say(problem)}</Notice>}
      <Table head={header} rows={rows} caption={`${unit} ${machine || ''}`} className={styles.results} />
    </Panel>
  );
}
