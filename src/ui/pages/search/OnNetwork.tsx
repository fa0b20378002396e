import { Play, Square } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { formatNumber } from '../../../charts';
import { BUILT_IN, isBuiltIn } from '../../../data/built-in';
import { specOf } from '../../../models/registry';
import { COORDINATES, SEARCHED_MODEL, searchOptions, TARGETS, TRIAL_SETTINGS } from '../../../runner/search/space';
import { useLive, useSay } from '../../hooks';
import { Button, Notice, Panel, Progress, Select } from '../../kit';
import { finePercent } from '../../panels/formats';
import type { GroundProps } from './ground';
import { Population } from './Population';
import { Results } from './Results';
import styles from './search.module.css';
import { useRace } from './use-race';

/** The lab's data if it has labels, and its settings if it is a stack with a head. */
function useSubject() {
  const { data, source } = useLive(({ info }) => info);
  const { chosen, settings } = useLive(({ tuning }) => tuning);
  const searched = specOf(SEARCHED_MODEL);
  const shared = Object.entries(chosen).filter(
    ([name]) => name === 'seed' || ('head' in settings && name in searched.options),
  );
  return { data: source.classNames && !source.complete ? data : searched.data, chosen: Object.fromEntries(shared) };
}

export function OnNetwork({ design, change, groundChoice, children }: GroundProps) {
  const { t } = useTranslation();
  const say = useSay();
  const subject = useSubject();
  const { method, without: off, over: target, budget, population: size = searchOptions.population.default } = design;
  const { running, result, problem, start, stop } = useRace();

  const settings = { ...TRIAL_SETTINGS, ...subject.chosen };
  const begin = () => start({ task: { ...subject, target }, plan: { budget, size, off, seed: settings.seed } });
  const standings = result?.standings ?? [];
  const generations = standings.find((standing) => standing.method === method)?.generations ?? [];
  const shownTarget = result?.task.target ?? target;
  const [across, up = across] = COORDINATES[shownTarget];
  const side = (coordinate: typeof across, number: number) => ({
    ...coordinate,
    title: t(`search.coordinates.${coordinate.name}`, { number }),
  });
  const rows = standings.map(({ method, cost = NaN, accuracy, settings }) => ({
    method,
    cells: [
      formatNumber(cost),
      accuracy === undefined ? '—' : finePercent(accuracy),
      Object.values(settings).join(', '),
    ],
  }));
  const numbers = ({ stops }: { stops: readonly number[] }) =>
    stops.map((value) => ({ value, label: formatNumber(value) }));
  const targets = TARGETS.map((value) => ({ value, label: t(`search.targets.${value}.title`) }));

  return (
    <>
      <div className={styles.controls}>
        {groundChoice}
        <Select
          label={t('search.target')}
          help={t(`search.targets.${target}.help`)}
          value={target}
          options={targets}
          onChange={(over) => change({ over })}
          disabled={running}
        />
        <Select
          label={t('search.budget')}
          value={budget}
          options={numbers(searchOptions.budget)}
          onChange={(chosen) => change({ budget: chosen })}
          disabled={running}
        />
        <Select
          label={t('search.size')}
          value={size}
          options={numbers(searchOptions.population)}
          onChange={(population) => change({ population })}
          disabled={running}
        />
        <Button variant="primary" icon={running ? Square : Play} onClick={running ? stop : begin}>
          {t(running ? 'search.stop' : 'search.start')}
        </Button>
        <div className={styles.progress}>
          {running && <Progress label={t('search.title')} value={result?.progress} />}
          {problem && <Notice kind="error">{say(problem)}</Notice>}
        </div>
      </div>
      <div className={styles.page}>
        {children}
        <Panel
          exportable
          title={t('search.generation', { generation: generations.length })}
          help={t('search.onNetwork')}
          className={styles.population}
        >
          <Population generations={generations} sides={[side(across, 1), side(up, 2)]} />
          <p className={styles.note}>
            {t('search.subject', {
              ...settings,
              data: isBuiltIn(subject.data) ? t(`${BUILT_IN[subject.data].texts}.title`) : t('search.imported'),
              examples: settings.examples || '∞',
            })}
          </p>
        </Panel>
        <Results
          curves={standings.flatMap(({ method, curve }) => (method === 'none' ? [] : { method, curve }))}
          budget={result?.plan.budget ?? budget}
          columns={[t('search.cost'), t('search.accuracy'), t(`search.targets.${shownTarget}.found`)]}
          rows={rows}
          note={t(`search.targets.${shownTarget}.help`)}
        />
      </div>
    </>
  );
}
