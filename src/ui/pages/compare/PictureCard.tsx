import { useEffect, useState, type ComponentType } from 'react';
import { useTranslation } from 'react-i18next';
import { ColourLegend, Tiles } from '../../../charts';
import type { Titled } from '../../../locales/message';
import styles from '../../explore/pages.module.css';
import { useRowShape, useRun, useView } from '../../hooks';
import { Panel } from '../../kit';
import { Card } from '../../lab/Place';

const CHAINS = { count: 6, sweeps: 25, temperature: 1, from: 'data', chain: 0 } as const;
const FRESH_SAMPLES_MS = 500;
const FILTERS = 24;

function Filters() {
  const { t } = useTranslation();
  const shape = useRowShape();
  const view = useView('filters', { first: 0, count: FILTERS });
  if (!view) return null;
  const { weights, units, scale, activations } = view;
  const shown = activations.length;
  return (
    <>
      <Tiles
        {...shape}
        label={t('filters.title')}
        itemName={t('unit.title')}
        values={weights}
        count={shown}
        scale={scale}
      />
      <ColourLegend scale={scale} title={shown < units ? t('compare.first', { shown, units }) : t('filters.weight')} />
    </>
  );
}

function Samples() {
  const { t } = useTranslation();
  const { store } = useRun();
  const shape = useRowShape();
  // Left to run on, the chains of a model trained by CD all sink into one mode. So each look starts them afresh.
  const [round, setRound] = useState(0);
  useEffect(() => {
    const clock = setInterval(() => setRound(store.getState().status!.update), FRESH_SAMPLES_MS);
    return () => clearInterval(clock);
  }, [store]);
  const view = useView('daydream', { ...CHAINS, round }, { still: true });
  return (
    view && <Tiles {...shape} label={t('samples.title')} values={view.pictures} count={view.count} scale={view.scale} />
  );
}

/** These two are made for a narrow column; any other is the lab's own panel. */
const NARROW: Partial<Record<Titled, ComponentType>> = { filters: Filters, samples: Samples };

export function PictureCard({ id }: { id: Titled }) {
  const { t } = useTranslation();
  const Content = NARROW[id];
  if (!Content) return <Card id={id} />;
  return (
    <Panel
      exportable
      title={t(`${id}.title`)}
      help={id === 'samples' ? t('samples.help') : undefined}
      className={id === 'samples' ? styles.slim : undefined}
      resetKeys={[id]}
    >
      <Content />
    </Panel>
  );
}
