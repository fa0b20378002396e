import { useTranslation } from 'react-i18next';
import { ColourLegend, HeatMap } from '../../../charts';
import { chooseUnit } from '../../../state/focus';
import { useFocus, useView } from '../../hooks';

export default function ActivationsPanel() {
  const { t } = useTranslation();
  const unit = useFocus((state) => state.unit);
  const view = useView('activations', {});
  if (!view) return null;
  return (
    <>
      <HeatMap
        label={t('activations.title')}
        values={view.values}
        rows={view.rows}
        columns={view.units}
        scale={view.scale}
        rowName={t('reconstructions.example')}
        columnName={t('unit.title')}
        valueName="p(h|v)"
        selectedColumn={unit}
        onSelectColumn={chooseUnit}
      />
      <ColourLegend scale={view.scale} title={view.scale === 'grey' ? 'p(h|v)' : 'h'} />
    </>
  );
}
