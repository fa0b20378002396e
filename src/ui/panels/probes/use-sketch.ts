import { create } from 'zustand';
import type { Size } from '../../../charts/geometry';

const useStored = create<Record<string, Float32Array | undefined>>(() => ({}));

/** The user's drawing for pictures of this shape. It outlasts its panel, so that one drawing can be shown to many runs. */
export function useSketch({ width, height }: Size) {
  const shape = `${width}×${height}`;
  const sketch = useStored((sketches) => sketches[shape]) ?? new Float32Array(width * height);
  return [sketch, (values: Float32Array) => useStored.setState({ [shape]: values })] as const;
}
