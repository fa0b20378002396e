import { sum } from 'd3';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Tiles } from '../../../charts';
import { useLive, useRowShape, useView } from '../../hooks';
import { NotYet } from '../NotYet';
import panelStyles from '../panels.module.css';
import styles from './classes.module.css';
import { ConfusionMatrix } from './ConfusionMatrix';

const SHOWN = 8;

export default function ConfusionPanel() {
  const { t } = useTranslation();
  const shape = useRowShape();
  const names = useLive(({ info }) => info.profile.classNames) ?? [];
  const [chosen, choose] = useState<number>();
  const cell = chosen !== undefined && chosen < names.length ** 2 ? chosen : undefined;
  const view = useView('confusion', { cell, count: SHOWN }, { lag: 1000 });
  const classifies = useLive(({ curves }) => curves.accuracy !== undefined);
  if (!view) return null;
  if (!classifies) return <NotYet />;
  const { classes, counts, examples } = view;
  const caption =
    cell === undefined
      ? t('confusion.mistakes', { total: examples.total, rows: sum(counts) })
      : t('confusion.opened', {
          actual: names[Math.floor(cell / classes)],
          predicted: names[cell % classes],
          total: counts[cell],
        });
  return (
    <div className={styles.room}>
      <div className={styles.confusion}>
        <ConfusionMatrix
          names={names}
          counts={counts}
          selected={cell}
          onSelect={(next) => choose(next === cell ? undefined : next)}
        />
        <div className={panelStyles.column}>
          <p className={panelStyles.note} data-testid="mistakes">
            {caption}
          </p>
          <Tiles
            {...shape}
            label={caption}
            itemName={t('reconstructions.example')}
            values={examples.values}
            count={examples.count}
            scale={examples.scale}
          />
        </div>
      </div>
    </div>
  );
}
