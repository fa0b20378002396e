import { Dices, Plus, RotateCcw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Settings } from '../../../models/options';
import { specOf } from '../../../models/registry';
import { PACES, type Pace } from '../../../runner/pace';
import type { Setup } from '../../../runner/session';
import { startTogether } from '../../../state/compared-runs';
import {
  addRun,
  compareInstead,
  compareLink,
  varyAlso,
  varyOnly,
  variedIn,
  RUNS_COMPARED,
  type Comparison,
} from '../../../state/comparison';
import type { LiveRun } from '../../../state/live-run';
import { applicable } from '../../../state/variations';
import { AxisChoice } from '../../explore/AxisChoice';
import { optionChoices } from '../../explore/names';
import styles from '../../explore/pages.module.css';
import { Button, IconButton, PlayButton, Select } from '../../kit';
import { PictureChoices, type Pictures } from './Pictures';
import { useEach } from './use-runs';

interface ToolbarProps {
  comparison: Comparison;
  runs: LiveRun[];
  setups: Setup[];
  /** Of each run. */
  settings: Settings[];
  pictures: Pictures;
  pace: Pace;
  onPace(pace: Pace): void;
  onChange(runs: Settings[]): void;
}

function Transport({
  comparison,
  runs,
  setups,
  settings,
}: Pick<ToolbarProps, 'comparison' | 'runs' | 'setups' | 'settings'>) {
  const { t } = useTranslation();
  const playing = useEach(runs, ({ status }) => status?.playing).includes(true);
  const unfinished = useEach(runs, ({ status }) => status && !status.finished && !status.diverged);
  // Those that have finished wait for the others, and then all go further together.
  const play = () => runs.forEach((run, i) => (unfinished[i] || !unfinished.includes(true)) && run.play());
  return (
    <div className={styles.transport}>
      <IconButton icon={RotateCcw} label={t('transport.replay')} onClick={() => startTogether(runs, setups)} />
      <PlayButton playing={playing} onClick={playing ? () => runs.forEach((run) => run.pause()) : play} />
      <IconButton
        icon={Dices}
        label={t('transport.newSeed')}
        onClick={() => compareInstead(compareLink({ ...comparison, seed: Number(settings[0].seed) + 1 }))}
      />
    </div>
  );
}

export function CompareToolbar({ comparison, pictures, pace, onPace, onChange, ...group }: ToolbarProps) {
  const { t } = useTranslation();
  const { base, runs } = comparison;
  const { options } = specOf(base.model);
  const { settings } = group;
  const varied = variedIn(runs);
  const names = [...new Set([...settings.flatMap((one) => applicable(options, one)), ...varied])];
  const others = names.filter((name) => !varied.includes(name));
  const paces = PACES.filter((value) => value !== 'slow').map((value) => ({
    value,
    label: value === 'max' ? t('transport.max') : t('transport.perSecond', { updates: value }),
  }));
  return (
    <div className={styles.toolbar}>
      <Transport comparison={comparison} {...group} />
      <Select<Pace> label={t('transport.pace')} value={pace} options={paces} onChange={onPace} />
      <Select
        label={t('compare.vary')}
        value={varied[0]}
        options={optionChoices(base.model, names)}
        onChange={(name) => onChange(varyOnly(options, name, settings[0], runs.length))}
      />
      <Select
        label={t('compare.varyAlso')}
        value=""
        options={[{ value: '', label: '…' }, ...optionChoices(base.model, others)]}
        onChange={(name) => onChange(varyAlso(runs, name, settings))}
      />
      <Button
        icon={Plus}
        disabled={runs.length >= RUNS_COMPARED.most}
        onClick={() => onChange(addRun(options, runs, settings))}
      >
        {t('compare.add')}
      </Button>
      <div className={styles.end}>
        <PictureChoices {...pictures} />
        <AxisChoice />
      </div>
    </div>
  );
}
