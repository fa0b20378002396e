import { useTranslation } from 'react-i18next';
import { formatNumber, Picture } from '../../../charts';
import { learns } from '../../../models/boltzmann/options';
import type { MachineView } from '../../../models/boltzmann/views';
import { signedScale } from '../../../models/scales';
import { useRowShape, useRun } from '../../hooks';
import { twoPlaces } from '../formats';
import { WeightSlider } from '../graph/WeightSlider';
import panel from '../panels.module.css';
import { Framed } from '../probes/Framed';
import probes from '../probes/probes.module.css';
import { PhaseCaption, useStepping } from '../stepper/PhaseCaption';
import styles from './boltzmann.module.css';
import { Ring } from './Ring';
import { useMachine, useMachineView, useSettings } from './use-machine';

const MOST_ON_A_RING = 20;

/** For a machine with too many edges to draw. */
function Pictures({ view, active, onPress }: Parameters<typeof Ring>[0]) {
  const { t } = useTranslation();
  const { chosen, chooseCell } = useMachine();
  const { image } = useRowShape();
  const { size, weights } = view;
  const states = Float32Array.from(view.states);
  return (
    <div className={probes.flow}>
      <Framed symbol="s" name={t('machine.states')}>
        <Picture
          label={t('machine.states')}
          image={image}
          values={states}
          scale="grey"
          marked={active}
          onMark={onPress}
        />
      </Framed>
      <Framed symbol="J" name={t('machine.weights')}>
        <Picture
          label={t('machine.weights')}
          image={{ width: size, height: size }}
          values={weights}
          scale={signedScale(weights)}
          marked={chosen.row * size + chosen.column}
          onMark={chooseCell}
        />
      </Framed>
    </div>
  );
}

function Editor({ view: { size, weights, energy, temperature } }: { view: MachineView }) {
  const { t } = useTranslation();
  const run = useRun();
  const settings = useSettings();
  const { chosen, weightName } = useMachine();
  const value = weights[chosen.row * size + chosen.column];
  return (
    <div className={styles.editor}>
      <dl className={`${styles.figures} numeric`}>
        <dt>{t('machine.energy')}</dt>
        <dd data-testid="energy">{twoPlaces(energy)}</dd>
        <dt>{t('machine.temperature')}</dt>
        <dd>{formatNumber(temperature)}</dd>
      </dl>
      <WeightSlider
        label={weightName(chosen)}
        value={value}
        onChange={(value) => run.edit({ name: 'weights', ...chosen, value })}
      />
      <p className={panel.note}>{t(learns(settings) ? 'machine.editWeights' : 'machine.editAll')}</p>
    </div>
  );
}

export default function MachinePanel() {
  const { t } = useTranslation();
  const run = useRun();
  const settings = useSettings();
  const { choose } = useMachine();
  const stepping = useStepping();
  const view = useMachineView();
  if (!view) return null;
  // A learning machine starts each phase afresh, so it has no state to flip.
  const press = (unit: number) =>
    learns(settings)
      ? choose({ row: unit, column: unit })
      : void run.edit({ name: 'units', row: 0, column: unit, value: 1 - view.states[unit] });
  const Drawing = view.size <= MOST_ON_A_RING ? Ring : Pictures;
  return (
    <>
      <div className={panel.row}>
        <Drawing view={view} active={stepping ? view.turn?.unit : undefined} onPress={press} />
        <Editor view={view} />
      </div>
      <PhaseCaption view={view}>{t(`machine.overviews.${settings.task}`)}</PhaseCaption>
    </>
  );
}
