import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { seriesColour } from '../../../charts';
import { differingIn, type Settings } from '../../../models/options';
import { DEFAULT_PACE, type Pace } from '../../../runner/pace';
import { mainRun, route } from '../../../state/address';
import {
  compareInstead,
  compareLink,
  readComparison,
  setupsOf,
  variedIn,
  type Comparison,
} from '../../../state/comparison';
import { AlsoDiffering } from '../../explore/AlsoDiffering';
import styles from '../../explore/pages.module.css';
import { briefText } from '../../explore/names';
import { useLive } from '../../hooks';
import { CompareToolbar } from './CompareToolbar';
import { Experiments } from './Experiments';
import { Overlays } from './Overlays';
import { usePictures } from './Pictures';
import { RunColumn } from './RunColumn';
import { useEach, useRuns } from './use-runs';

function SideBySide({ comparison }: { comparison: Comparison }) {
  const { t } = useTranslation();
  const { base, experiment } = comparison;
  const mainPace = useLive((state) => state.pace);
  const [pace, setPace] = useState<Pace>(comparison.from?.pace ?? (mainPace === 'slow' ? DEFAULT_PACE : mainPace));
  const setups = setupsOf(comparison);
  const runs = useRuns(setups, pace);
  const pictures = usePictures(runs);

  // A run that does not set a varied option has the value that follows from its other settings.
  const main = useLive(({ tuning }) => tuning.settings);
  const tunings = useEach(runs, ({ tuning }) => tuning);
  const settings = setups.map(({ chosen }, i) => ({ ...main, ...tunings[i]?.settings, ...chosen }));
  const varied = variedIn(comparison.runs);
  const change = (changed: Settings[]) => compareInstead(compareLink({ ...comparison, runs: changed }));
  // A run that was refused, or has not started, has no settings of its own to differ by.
  const differing = differingIn(tunings.flatMap((tuning) => (tuning ? [tuning.settings] : [])));
  const derived = differing.filter((name) => !varied.includes(name));
  const named = differing.length > 0 ? [...varied.filter((name) => differing.includes(name)), ...derived] : varied;
  const held = Object.fromEntries(derived.map((name) => [name, settings[tunings.findIndex(Boolean)][name]]));
  const hold = () => change(comparison.runs.map((run) => ({ ...run, ...held })));
  const looks = settings.map((one, i) => ({
    colour: seriesColour(i),
    name: briefText(base.model, one, named),
  }));

  return (
    <>
      <CompareToolbar {...{ comparison, runs, setups, settings, pictures, pace }} onPace={setPace} onChange={change} />
      <Experiments comparison={comparison} />
      <AlsoDiffering model={base.model} names={derived} onHold={hold} />
      <div className={styles.board}>
        <div className={styles.columns} role="group" aria-label={t('compare.runs')}>
          {comparison.runs.map((_, index) => (
            <RunColumn
              key={index}
              {...{ comparison, index, varied }}
              derived={tunings[index] ? derived : []}
              run={runs[index]}
              setup={setups[index]}
              settings={settings[index]}
              pictures={pictures.shown}
              onChange={change}
            />
          ))}
        </div>
        <div className={styles.aside}>
          <Overlays {...{ runs, looks, experiment }} model={base.model} />
        </div>
      </div>
    </>
  );
}

export default function ComparePage() {
  const path = useStore(route, ({ page }) => page ?? '');
  const { settings } = useLive(({ tuning }) => tuning);
  const main = mainRun.setup!;
  const comparison = readComparison(path, main, settings);
  return <SideBySide key={`${main.model}/${comparison.from?.id}`} comparison={comparison} />;
}
