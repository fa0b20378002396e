import type { PointerEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { LineChart, seriesColour } from '../../../charts';
import { Button, Slider } from '../../kit';
import { finePercent, twoPlaces } from '../formats';
import styles from '../panels.module.css';
import { useThreshold, useVerification } from './use-verification';

export default function VerificationPanel() {
  const { t } = useTranslation();
  const view = useVerification();
  const [chosen, choose] = useThreshold();
  if (!view) return null;

  /** The chart's cover spans its x axis, from −1 to 1. */
  function drag({ buttons, target, clientX }: PointerEvent): void {
    const { left, width } = (target as Element).getBoundingClientRect();
    if (buttons === 1 && (target as Element).closest('[aria-hidden] > div')) choose((2 * (clientX - left)) / width - 1);
  }

  const threshold = chosen ?? view.threshold;
  const x = view.genuine.map((_, bin) => (2 * bin + 1) / view.genuine.length - 1);
  const series = (['impostor', 'genuine'] as const).map((kind, i) => ({
    name: t(`verification.${kind}`),
    x,
    y: view[kind],
    colour: seriesColour(1 - i),
    band: { low: x.map(() => 0), high: view[kind] },
  }));
  return (
    <>
      <div className={styles.column} onPointerDown={drag} onPointerMove={drag}>
        <LineChart
          label={t('verification.title')}
          series={series}
          marks={[{ x: threshold, label: t('verification.accept') }]}
          x={{ title: t('verification.score'), domain: [-1, 1] }}
          y={{ title: t('verification.share') }}
        />
      </div>
      <div className={styles.strip}>
        <div className={styles.grow}>
          <Slider
            label={t('verification.threshold')}
            value={threshold}
            min={-1}
            max={1}
            step={0.01}
            format={twoPlaces}
            onChange={choose}
          />
        </div>
        <Button disabled={chosen === undefined} onClick={() => choose(undefined)}>
          {t('verification.reset')}
        </Button>
      </div>
      <p className={styles.note}>
        <b data-testid="rates">{t('verification.rates', { far: finePercent(view.far), frr: finePercent(view.frr) })}</b>{' '}
        {t('verification.people', view.people)}
      </p>
    </>
  );
}
