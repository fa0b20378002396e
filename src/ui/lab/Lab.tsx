import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Titled } from '../../locales/message';
import type { PanelLayout } from '../../models/spec';
import { preferences } from '../../state/preferences';
import { Timeline } from '../explore/Timeline';
import { DataPanel } from './DataPanel';
import { Hints } from './Hints';
import styles from './Lab.module.css';
import { Card, Place } from './Place';
import { Recipes } from './Recipes';
import { Toolbar } from './Toolbar';
import { useClicker } from './use-clicker';
import { panelsOf, useLayout, usePanels } from './use-layout';

export function EveryPlace({ layout }: { layout: PanelLayout }) {
  const place = (name: keyof PanelLayout) => <Place name={name} panels={layout[name]} className={styles[name]} />;
  return (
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
  );
}

/** In large type or in a slide there is room for the stage and one more card. */
function TwoPlaces({ layout: { stage, ...others } }: { layout: PanelLayout }) {
  return (
    <div className={styles.board} data-flow="across">
      <Place name="stage" panels={stage} />
      <Place name="side" panels={panelsOf({ side: others.side, ...others })} />
    </div>
  );
}

/** The panels that a link asks for. One alone has tabs to all the others. */
function ChosenPanels({ chosen, others }: { chosen: Titled[]; others?: Titled[] }) {
  const tabs = others && { panels: others, onChange: (show: string) => preferences.setState({ show }) };
  return (
    <div className={styles.board} data-flow="across">
      {chosen.map((id, index) => (
        <Card key={index} id={id} tabs={chosen.length === 1 ? tabs : undefined} />
      ))}
    </div>
  );
}

/** The frame that every model shares. */
export function Lab() {
  const layout = useLayout();
  const { font, show, embed } = useStore(preferences);
  const chosen = usePanels(show?.split(',') ?? []);
  const none = chosen.length === 0;
  const compact = Boolean(font || show || embed);
  useClicker();
  useEffect(() => void (show && none && preferences.setState({ show: undefined })), [show, none]);
  const Places = compact ? TwoPlaces : EveryPlace;
  return (
    <>
      <Toolbar compact={compact} />
      {none && !embed && (
        <div className={styles.strip}>
          <Timeline />
          <Hints />
          <Recipes />
        </div>
      )}
      {none ? (
        <Places layout={layout} />
      ) : (
        <ChosenPanels chosen={chosen} others={embed ? undefined : panelsOf(layout)} />
      )}
    </>
  );
}
