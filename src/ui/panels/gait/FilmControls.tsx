import { Film } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useLive } from '../../hooks';
import { Button, Select, Slider } from '../../kit';
import styles from '../panels.module.css';
import { showWalk, type FrameOnShow } from './choices';

export function FilmControls({ labels, walk, frame, frames, rolling, roll, setFrame }: FrameOnShow) {
  const { t } = useTranslation();
  const names = useLive(({ info }) => info.profile.classNames);
  const walks = labels.map((label, value) => ({
    value,
    label: t(names ? 'gaitPipeline.walkOf' : 'gaitPipeline.walk', { walk: value + 1, person: names?.[label!] }),
  }));
  const scrub = (next: number) => {
    roll(false);
    setFrame(next - 1);
  };
  return (
    <div className={styles.strip}>
      <Select hideLabel label={t('gaitPipeline.walks')} value={walk} options={walks} onChange={showWalk} />
      <Button icon={Film} onClick={() => roll(!rolling)}>
        {t(rolling ? 'gaitPipeline.hold' : 'gaitPipeline.roll')}
      </Button>
      <div className={styles.grow}>
        <Slider
          hideLabel
          label={t('gaitPipeline.frame')}
          value={frame + 1}
          min={1}
          max={frames}
          step={1}
          onChange={scrub}
        />
      </div>
    </div>
  );
}
