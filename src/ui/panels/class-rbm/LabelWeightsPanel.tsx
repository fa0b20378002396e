import { useTranslation } from 'react-i18next';
import { ColourLegend, HeatMap } from '../../../charts';
import { chooseUnit } from '../../../state/focus';
import { useFocus, useView } from '../../hooks';

export default function LabelWeightsPanel() {
  const { t } = useTranslation();
  const unit = useFocus((state) => state.unit);
  const view = useView('labelWeights', {}, { lag: 150 });
  if (!view) return null;
  return (
    <>
      <HeatMap
        label={t('labelWeights.title')}
        values={view.values}
        rows={view.units}
        columns={view.hidden}
        scale={view.scale}
        rowName={t('labelWeights.unit')}
        columnName={t('unit.title')}
        valueName="U"
        selectedColumn={unit}
        onSelectColumn={chooseUnit}
      />
      <ColourLegend scale={view.scale} title="U" />
    </>
  );
}
