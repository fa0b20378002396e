import { useTranslation } from 'react-i18next';
import { TIMELINE_BYTES } from '../../runner/timeline';
import { useLive, useSay } from '../hooks';
import { Help } from '../kit';
import { AxisChoice } from './AxisChoice';
import { FilmButton } from './FilmButton';
import { Pins } from './Pins';
import { Scrubber } from './Scrubber';
import styles from './Timeline.module.css';
import { useStages } from './use-stages';

/** The stage that the run is in, where it has stages. */
function Caption() {
  const { t } = useTranslation();
  const say = useSay();
  const stages = useStages();
  const stage = useLive(({ status }) => status.place.stage);
  const title = stages[stage]?.title;
  const text = title ? say(title) : t('timeline.title');
  return (
    <b className={styles.caption} data-staged={Boolean(title)} title={text}>
      {text}
    </b>
  );
}

export function Timeline() {
  const { t } = useTranslation();
  return (
    <div className={styles.timeline}>
      <Caption />
      <Help topic={t('timeline.title')} text={t('timeline.help', { megabytes: TIMELINE_BYTES / 2 ** 20 })} />
      <Scrubber />
      <FilmButton />
      <Pins />
      <AxisChoice hideLabel />
    </div>
  );
}
