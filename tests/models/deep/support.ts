import type { Dataset } from '../../../src/data/dataset';
import { normal } from '../../../src/kernels/random';
import type { Settings } from '../../../src/models/options';
import { report, trainToEnd } from '../../../src/runner/report';
import type { Run } from '../../../src/runner/run';
import { openRun } from '../../support/runs';

export const SMALL = { layers: '36-20', examples: 600, epochs: 6, batch: 20 };

export async function trained(model: string, data: string | Dataset, chosen: Settings) {
  const run = await openRun(model, data, chosen);
  await trainToEnd(run);
  return { run, metrics: await report(run) };
}

export const stateOf = async (run: Run) => (await run.checkpoint()).state;

/** Two overlapping clouds, of which the second holds one row in ten. */
export function clouds(rows: number): Dataset {
  const labels = new Int32Array(rows).map((_, row) => Number(row % 10 === 0));
  const values = new Float32Array(rows * 3).map((_, i) => 50 + 10 * (normal(5, i) + 0.8 * labels[Math.floor(i / 3)]));
  return { rows, columns: 3, values, labels, classNames: ['common', 'rare'] };
}
