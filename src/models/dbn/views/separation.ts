// How far apart the classes lie in each layer.

import { subkey } from '../../../kernels/random';
import { rowOf, squaredDistance } from '../../../learning/numbers';
import { createPlane } from '../../rbm/probes/code-map';
import type { Moment, TrainerContext } from '../../trainer';
import type { Views } from '../../views';
import type { StackSettings } from '../options';
import { layerNames, passUp } from '../stack';

declare module '../../views' {
  interface ViewTable {
    /** Held-out examples in the data and in each layer, along its first two principal components [count, 2]. */
    separation: {
      request: object;
      view: { labels?: Int32Array; layers: { points: Float32Array; nearestMean?: number }[] };
    };
  }
}

const MOST_POINTS = 400;

/** The share of rows that lie nearer to the mean of the rest of their own class than to any other class's mean. */
export function nearestMeanShare(values: Float32Array, labels: Int32Array): number {
  const columns = values.length / labels.length;
  const means = [...new Set(labels)].map((label) => {
    const rows = [...labels.keys()].filter((row) => labels[row] === label);
    const mean = new Float32Array(columns);
    for (const row of rows) rowOf(values, columns, row).forEach((value, j) => (mean[j] += value / rows.length));
    return { label, mean, count: rows.length };
  });
  const right = labels.filter((own, row) => {
    const distances = means.map(({ label, mean, count }) => {
      // Without the row itself, its class's mean is n/(n − 1) times as far away.
      const stretch = label === own ? count / (count - 1) : 1;
      return stretch === Infinity ? Infinity : stretch ** 2 * squaredDistance(rowOf(values, columns, row), mean);
    });
    return means[distances.indexOf(Math.min(...distances))]?.label === own;
  });
  return right.length / labels.length;
}

export function createSeparation({ test, device, settings, key }: TrainerContext<StackSettings>) {
  const count = Math.min(MOST_POINTS, test.rows);
  const labels = test.labels?.slice(0, count);
  const planes = Array.from({ length: layerNames(settings).length + 1 }, (_, l) => createPlane(subkey(key, -3 - l)));
  const describe = (values: Float32Array, l: number) => ({
    nearestMean: labels && nearestMeanShare(values, labels),
    points: planes[l](values, count).points,
  });
  let ofData: Views['separation']['layers'][number] | undefined;

  return async ({ state }: Moment): Promise<Views['separation']> => {
    const [data, ...layers] = await Promise.all(
      passUp(state, settings, test.given(0, count)).map((a) => device.read(a)),
    );
    ofData ??= describe(data, 0);
    return structuredClone({ labels, layers: [ofData, ...layers.map((values, l) => describe(values, l + 1))] });
  };
}
