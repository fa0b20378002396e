import { useLive, useSay, useSpec } from '../../hooks';
import styles from './deep.module.css';

/** The run's stages, each filled as far as it has got. */
export function StageStrip() {
  const say = useSay();
  const settings = useLive(({ tuning }) => tuning.settings);
  const { stage, update, perEpoch } = useLive(({ status }) => status.place);
  const stages = useSpec().stages!(settings);
  return (
    <ol className={styles.stages}>
      {stages.map(({ title, epochs }, index) => {
        const done = index === stage ? update / perEpoch / epochs : Number(index < stage);
        return (
          <li key={index} aria-current={index === stage && 'step'} style={{ backgroundSize: `${100 * done}% 0.25rem` }}>
            {title && say(title)}
          </li>
        );
      })}
    </ol>
  );
}
