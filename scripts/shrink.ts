// Makes a model file small enough to ship.

import { deviation } from 'd3';
import { unzipSync, zipSync } from 'fflate';
import type { StoredMatrix } from '../src/kernels/matrix';
import { readModelFile, writeModelFile } from '../src/runner/model-file';

/** Fewer values than this are not worth touching. */
const MANY = 10_000;

const roundTo = (value: number, near: number) => {
  const step = 2 ** Math.round(Math.log2(near));
  return Math.round(value / step) * step + 0;
};

/** The biases of label units dwarf their weights, and a class sums several units' errors. */
const stepsInSpread = (name: string) => (name === 'theta_y' ? 128 : 8);

/** Signed values go to a small part of their spread. Counts stay, and other values keep about two digits. */
function round({ values }: StoredMatrix, steps: number): void {
  const spread = values.some((value) => value < 0) && deviation(values);
  values.forEach((value, i) => {
    if (!Number.isInteger(value)) values[i] = roundTo(value, spread ? spread / steps : value / 64);
  });
}

/** The run has ended, so it has no more use for the optimizer's memory, nor for a long record of rows that it did not split. */
export function shrink(file: Uint8Array): Uint8Array {
  const saved = readModelFile(file, 'the model');
  for (const [name, matrix] of Object.entries(saved.checkpoint.state)) {
    if (/^(mean|square)Of_/.test(name)) matrix.values.fill(0);
    else if (matrix.values.length >= MANY) round(matrix, stepsInSpread(name));
  }
  if (saved.rows?.heldOut.length === 0 && saved.rows.hashes.length >= MANY) delete saved.rows;
  return zipSync(unzipSync(writeModelFile(saved)), { level: 9 });
}
