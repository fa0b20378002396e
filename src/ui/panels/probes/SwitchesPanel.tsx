import { ArrowRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Picture, Tiles } from '../../../charts';
import type { ViewRequests } from '../../../models/views';
import { chooseUnit, focus } from '../../../state/focus';
import { useControl, useFocus, useRowShape, useView } from '../../hooks';
import { Button } from '../../kit';
import { Framed } from './Framed';
import styles from './probes.module.css';

const ONE_CELL = { width: 1, height: 1 };

export default function SwitchesPanel() {
  const { t } = useTranslation();
  const shape = useRowShape();
  const unit = useFocus((state) => state.unit);
  const [request, setRequest] = useControl<ViewRequests['switches']>('switches.request', { example: 0 });
  const view = useView('switches', request, { lag: 30 });
  if (!view) return null;
  const states = Array.from(view.h, (state, j) => (request.states ? (request.states[j] ?? 0) : state));
  const set = (states: number[]) => setRequest({ ...request, states });

  // A click chooses its unit first.
  const flip = () => set(states.map((state, other) => (other === focus.getState().unit ? Number(!state) : state)));

  return (
    <>
      <div className={styles.flow}>
        <Framed symbol="h" name={t('switches.yours')}>
          <Tiles
            label={t('switches.yours')}
            itemName={t('unit.title')}
            cellName="h"
            image={ONE_CELL}
            values={view.h}
            count={view.h.length}
            scale="grey"
            selected={unit}
            onSelect={chooseUnit}
            onMark={flip}
          />
        </Framed>
        <ArrowRight aria-hidden />
        <Framed symbol={view.scale === 'grey' ? 'p(v|h)' : 'E[v|h]'} name={t('switches.picture')}>
          <Picture {...shape} label={t('switches.picture')} values={view.vMean} scale={view.scale} />
        </Framed>
      </div>
      <div className={styles.controls}>
        <Button onClick={flip}>{t('switches.flip', { unit: unit + 1 })}</Button>
        <Button onClick={() => set([])}>{t('switches.off')}</Button>
        <Button onClick={() => set(states.map(() => Math.round(Math.random())))}>{t('switches.random')}</Button>
        <Button onClick={() => setRequest({ example: request.example + 1 })}>{t('probe.example')}</Button>
        <p>{t('switches.note')}</p>
      </div>
    </>
  );
}
