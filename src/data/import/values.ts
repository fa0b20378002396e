import { Refusal } from '../../locales/message';
import type { NumberArray } from '../formats/nd-array';

function areBytes(values: NumberArray): boolean {
  if (values instanceof Uint8Array) return true;
  for (let i = 0; i < values.length; i++) if ((values[i] & 255) !== values[i]) return false;
  return true;
}

/** Bytes where they suffice, at a quarter of the memory; otherwise float32, which must hold every value. */
export function narrow(values: NumberArray, columns: number, file: string): Uint8Array | Float32Array {
  if (values instanceof Uint8Array) return values;
  if (areBytes(values)) return new Uint8Array(values);
  const floats = values instanceof Float32Array ? values : new Float32Array(values);
  const at = [floats.indexOf(Infinity), floats.indexOf(-Infinity)].find((index) => index >= 0);
  if (at === undefined) return floats;
  throw new Refusal('importing.infinite', { file, row: Math.floor(at / columns) + 1, column: (at % columns) + 1 });
}
