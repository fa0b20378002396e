import { useEffect } from 'react';
import type { PanelLayout } from '../../models/spec';
import { Timeline } from '../explore/Timeline';
import { useLive, useRun, useSpec } from '../hooks';
import { DataPanel } from './DataPanel';
import { Hints } from './Hints';
import styles from './Lab.module.css';
import { Place } from './Place';
import { Toolbar } from './Toolbar';
import { useClicker } from './use-clicker';

/** The frame that every model shares. */
export function Lab() {
  const run = useRun();
  const profile = useLive(({ info }) => info.profile);
  const settings = useLive(({ tuning }) => tuning.settings);
  const layout = useSpec().panels(settings, profile);
  useClicker();
  // Another page has its own use for the processor.
  useEffect(() => () => void run.pause(), [run]);
  const place = (name: keyof PanelLayout) =>
    layout[name]?.length ? <Place name={name} panels={layout[name]} className={styles[name]} /> : null;
  return (
    <>
      <Toolbar />
      <div className={styles.strip}>
        <Timeline />
        <Hints />
      </div>
      <div className={styles.lab}>
        <div className={styles.upper}>
          <div className={styles.left}>
            <DataPanel />
            {place('inspector')}
          </div>
          {place('stage')}
          {place('side')}
        </div>
        <div className={styles.lower}>
          {place('examples')}
          {place('detail')}
          {place('curves')}
          {place('fit')}
        </div>
      </div>
    </>
  );
}
