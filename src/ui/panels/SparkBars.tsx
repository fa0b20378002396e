export interface SparkBarsProps {
  values: ArrayLike<number>;
  /** The value of a full bar. */
  most: number;
  colour: string;
}

/** Bars without axes, stretched over the box that the styles give them. */
export function SparkBars({ values, most, colour }: SparkBarsProps) {
  const bars = Array.from(values, (value, i) => `M${i + 0.1} 1v${(-value / (most || 1)).toFixed(3)}h.8V1z`);
  return (
    <svg viewBox={`0 0 ${values.length} 1`} preserveAspectRatio="none" aria-hidden>
      <path d={bars.join('')} fill={colour} />
    </svg>
  );
}
