import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLive, useView } from '../../hooks';
import { FilterTiles, useFilterPage } from '../layers/FilterTiles';
import panel from '../panels.module.css';
import { useWidths, WhichLayer } from './LayerControls';

export default function LayerFiltersPanel() {
  const { t } = useTranslation();
  const widths = useWidths();
  const [chosen, choose] = useState<number>();
  // Until the user chooses, it follows the layer that is being pre-trained.
  const learning = useLive(({ status, tuning }) => (tuning.settings.pretrain ? status.place.stage : 0));
  const layer = Math.min(chosen ?? learning, widths.length - 1);
  const view = useView('layerFilters', { ...useFilterPage(), layer });
  return (
    <>
      <div className={panel.strip}>
        {t('stack.layerWord')}
        <WhichLayer names={widths.map((_, l) => String(l + 1))} value={layer} onChange={choose} />
      </div>
      {view && <FilterTiles view={view} />}
    </>
  );
}
