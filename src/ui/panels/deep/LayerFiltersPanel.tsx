import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Tiles } from '../../../charts';
import { useLive, useRowShape, useView } from '../../hooks';
import panel from '../panels.module.css';
import { useWidths, WhichLayer } from './LayerControls';

export default function LayerFiltersPanel() {
  const { t } = useTranslation();
  const shape = useRowShape();
  const widths = useWidths();
  const [chosen, choose] = useState<number>();
  // Until the user chooses, it follows the layer that is being pre-trained.
  const learning = useLive(({ status, tuning }) => (tuning.settings.pretrain ? status.place.stage : 0));
  const layer = Math.min(chosen ?? learning, widths.length - 1);
  const view = useView('layerFilters', { first: 0, count: 100, layer });
  return (
    <>
      <div className={panel.strip}>
        {t('stack.layerWord')}
        <WhichLayer names={widths.map((_, l) => String(l + 1))} value={layer} onChange={choose} />
      </div>
      {view && (
        <Tiles
          {...shape}
          label={t('layerFilters.title')}
          values={view.weights}
          count={view.activations.length}
          scale={view.scale}
        />
      )}
    </>
  );
}
