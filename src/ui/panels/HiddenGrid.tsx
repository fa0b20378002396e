import { useTranslation } from 'react-i18next';
import { Picture } from '../../charts';
import type { Scale } from '../../models/views';
import { chooseUnit } from '../../state/focus';
import { useFocus } from '../hooks';

interface HiddenGridProps {
  label: string;
  values: Float32Array;
  scale: Scale;
  /** By default a click chooses the unit. */
  onPick?: (unit: number) => void;
}

/** A hidden layer as a square of cells, with the chosen unit outlined. */
export function HiddenGrid({ label, values, scale, onPick = chooseUnit }: HiddenGridProps) {
  const { t } = useTranslation();
  const unit = useFocus((state) => state.unit);
  const width = Math.ceil(Math.sqrt(values.length));
  const height = Math.ceil(values.length / width);
  const cells = new Float32Array(width * height).fill(NaN);
  cells.set(values);
  return (
    <Picture
      label={label}
      values={cells}
      image={{ width, height }}
      scale={scale}
      cellName={t('unit.title')}
      marked={Math.min(unit, values.length - 1)}
      onMark={(cell) => cell < values.length && onPick(cell)}
    />
  );
}
