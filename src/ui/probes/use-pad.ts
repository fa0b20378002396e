import { useStore } from 'zustand';
import type { Size } from '../../charts/geometry';
import { pads } from '../../state/pads';

/** The user's drawing of this size, and a way to change it. No values clear it. */
export function usePad({ width, height }: Size): [Float32Array, (values?: Float32Array) => void] {
  const size = `${height}x${width}`;
  const blank = new Float32Array(width * height);
  return [useStore(pads, (all) => all[size]) ?? blank, (values = blank) => pads.setState({ [size]: values })];
}
