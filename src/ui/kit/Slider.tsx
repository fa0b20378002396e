import { bisectCenter, format as numberFormat, range } from 'd3';
import { useState, type CSSProperties } from 'react';
import styles from './controls.module.css';
import { Field, type FieldProps } from './Field';

interface SliderProps extends FieldProps {
  value: number;
  min: number;
  max: number;
  /** On a log slider, a step of 1 keeps to whole numbers. */
  step?: number;
  /** Needs `min` above zero. */
  log?: boolean;
  format?: (value: number) => string;
  /** While the thumb moves. */
  onChange?: (value: number) => void;
  /** When it is let go. */
  onCommit?: (value: number) => void;
}

const shortest = numberFormat(',.6~r');

/** Round numbers, about evenly spaced over a decade. */
const MANTISSAS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8];

function logStops(min: number, max: number, whole: boolean): number[] {
  const between = range(Math.floor(Math.log10(min)), Math.ceil(Math.log10(max)))
    .flatMap((exponent) => MANTISSAS.map((mantissa) => Number(`${mantissa}e${exponent}`)))
    .filter((stop) => stop > min && stop < max && (!whole || Number.isInteger(stop)));
  return [min, ...between, max];
}

export function Slider({ value, min, max, step, log, format = shortest, onChange, onCommit, ...field }: SliderProps) {
  const [held, setHeld] = useState<number>();
  const shown = held ?? value;
  const stops = log ? logStops(min, max, step === 1) : undefined;
  const track = stops
    ? { min: 0, max: stops.length - 1, step: 1, value: bisectCenter(stops, shown) }
    : { min, max, step: step ?? (max - min) / 100, value: shown };

  function move(position: number) {
    const next = stops ? stops[position] : position;
    setHeld(next);
    onChange?.(next);
  }

  function release() {
    if (held !== undefined) onCommit?.(held);
    setHeld(undefined);
  }

  return (
    <Field {...field} aside={format(shown)}>
      {(control) => (
        <input
          {...control}
          {...track}
          type="range"
          className={styles.slider}
          style={{ '--filled': `${(100 * (track.value - track.min)) / (track.max - track.min)}%` } as CSSProperties}
          aria-valuetext={format(shown)}
          onChange={(event) => move(event.target.valueAsNumber)}
          onPointerUp={release}
          onTouchEnd={release}
          onKeyUp={release}
          onBlur={release}
        />
      )}
    </Field>
  );
}
