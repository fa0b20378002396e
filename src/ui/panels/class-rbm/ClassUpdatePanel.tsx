import { ArrowRight } from 'lucide-react';
import { Fragment } from 'react';
import { useTranslation } from 'react-i18next';
import { Picture } from '../../../charts';
import type { ClassBoxName } from '../../../models/class-rbm/phases';
import type { ClassSettings } from '../../../models/class-rbm/spec';
import type { Views } from '../../../models/views';
import { chooseVisible } from '../../../state/focus';
import { useFocus, useLive, useRowShape, useView } from '../../hooks';
import { ClassBars } from '../classes/ClassBars';
import { HiddenGrid } from '../HiddenGrid';
import { PhaseCaption, usePhase, useStepping } from '../stepper/PhaseCaption';
import stepperStyles from '../stepper/stepper.module.css';
import { Working } from '../stepper/Working';
import styles from './class-rbm.module.css';

const BOXES: Record<ClassBoxName, [label: string, layer: 'visible' | 'hidden' | 'classes']> = {
  v0: ['v⁰', 'visible'],
  y0: ['y⁰', 'classes'],
  posterior: ['p(y|v⁰)', 'classes'],
  error: ['y⁰ − p', 'classes'],
  g: ['g', 'hidden'],
  h0Mean: ['q⁰', 'hidden'],
  hSample: ['h', 'hidden'],
  vSample: ['vᵏ', 'visible'],
  ySample: ['yᵏ', 'classes'],
  hMean: ['qᵏ', 'hidden'],
  changeW: ['ΔW', 'visible'],
  changeU: ['ΔU', 'classes'],
};

/** The steps of each gradient; the boxes of one step stand together. */
const LANES: Record<'discriminative' | 'generative', ClassBoxName[][]> = {
  discriminative: [['posterior'], ['error'], ['g']],
  generative: [['h0Mean'], ['hSample'], ['vSample', 'ySample'], ['hMean']],
};

function Box({ name, view }: { name: ClassBoxName; view: Views['classUpdate'] }) {
  const shape = useRowShape();
  const stepping = useStepping();
  const [label, layer] = BOXES[name];
  const { values, scale, active, ahead } = view.boxes[name]!;
  const drawn = { label, values, scale };
  return (
    <figure className={stepperStyles.box} data-active={stepping && active} data-ahead={ahead}>
      <figcaption>
        <b>{label}</b>
      </figcaption>
      {layer === 'visible' && (
        <Picture {...shape} {...drawn} marked={stepping ? view.visible : undefined} onMark={chooseVisible} />
      )}
      {layer === 'hidden' && <HiddenGrid {...drawn} />}
      {layer === 'classes' && <ClassBars {...drawn} />}
    </figure>
  );
}

export default function ClassUpdatePanel() {
  const { t } = useTranslation();
  const objective = useLive(({ tuning }) => (tuning.settings as ClassSettings).objective);
  const { unit, visible } = useFocus((state) => state);
  const view = useView('classUpdate', { phase: usePhase(), unit, visible });
  if (!view) return null;
  const boxes = (names: ClassBoxName[]) => names.map((name) => <Box key={name} name={name} view={view} />);
  const lanes = (['discriminative', 'generative'] as const).filter((lane) => LANES[lane][0][0] in view.boxes);
  return (
    <>
      <div className={styles.update}>
        <div className={styles.end}>{boxes(['v0', 'y0'])}</div>
        <div className={styles.lanes}>
          {lanes.map((lane) => (
            <div key={lane} className={styles.lane}>
              <p>{t(`class-rbm.options.objective.choices.${lane}`)}</p>
              {LANES[lane].map((step, index) => (
                <Fragment key={index}>
                  {index > 0 && <ArrowRight size="1rem" aria-hidden />}
                  {boxes(step)}
                </Fragment>
              ))}
            </div>
          ))}
        </div>
        <div className={styles.end}>{boxes(['changeW', 'changeU'])}</div>
        <Working view={view} className={styles.overLanes} />
      </div>
      <PhaseCaption view={view}>{t(`classUpdate.overviews.${objective}`)}</PhaseCaption>
    </>
  );
}
