import { Slider } from '../../kit';
import { twoPlaces } from '../formats';

const LEAST_REACH = 8;

/** Its range grows to hold a weight that training has taken further. */
export function WeightSlider(props: { label: string; value: number; onChange(value: number): void }) {
  const reach = Math.max(LEAST_REACH, Math.ceil(Math.abs(props.value)));
  return <Slider {...props} min={-reach} max={reach} step={0.1} format={twoPlaces} />;
}
