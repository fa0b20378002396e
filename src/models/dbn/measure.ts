import { readAll, type Matrix } from '../../kernels/matrix';
import { forward, lossesOf, predict } from '../../learning/backprop';
import { mean, squaredDistance } from '../../learning/numbers';
import { predictionsOf } from '../classes';
import { meanOverSlices } from '../slices';
import type { Effort, Metrics, Part, State, TrainerContext } from '../trainer';
import { decoderOf, networkOf, oneHot } from './network';
import { greedyStages, type NetworkSettings, type StackSettings } from './options';
import { passUp } from './stack';

/** How many layers have begun to learn by this stage; undefined is all of them. */
export const depthAt = (settings: StackSettings, stage: number) =>
  stage < greedyStages(settings) ? stage + 1 : undefined;

/** As many training rows as held-out ones say as much. */
export const trainRowsFor = (test: Part, most: number) => Math.min(most, Math.max(test.rows, 1000));

/** The probabilities of the layers that have begun to learn, and what comes back down from them. */
export interface Reconstruction {
  layers: Matrix[];
  back: Matrix;
}

export function reconstructThrough(state: State, settings: StackSettings, v: Matrix, depth?: number): Reconstruction {
  const layers = passUp(state, settings, v, depth).slice(1);
  return { layers, back: predict(decoderOf(state, settings, depth), layers[layers.length - 1]) };
}

/** The squared error is a mean over units and examples. `meanActivation` is the top layer's. */
export function reconstructionFigures(part: Part, most: number, pass: (v: Matrix) => Reconstruction): Promise<Metrics> {
  return meanOverSlices(part, most, async (first, count) => {
    const v = part.given(first, count);
    const { layers, back } = pass(v);
    const [data, returned, ...above] = await Promise.all([v, back, ...layers].map((matrix) => v.device.read(matrix)));
    const means = above.map(mean);
    return {
      reconstructionError: squaredDistance(data, returned) / data.length,
      meanActivation: means[means.length - 1],
      ...Object.fromEntries(means.map((value, l) => [`activation${l + 1}`, value])),
    };
  });
}

/** The classifier's accuracy, and its cross-entropy in nats an example, on the first `most` rows of a labelled part. */
export function classifierFigures(state: State, settings: NetworkSettings, part: Part, most: number) {
  const network = networkOf(state, settings);
  return meanOverSlices(part, most, async (first, count) => {
    const labels = part.labels!.subarray(first, first + count);
    const pass = forward(network, part.given(first, count));
    const { device, columns: classes } = pass.x;
    const { x, losses } = await readAll({
      x: pass.x,
      losses: lossesOf(network, pass, oneHot(device, labels, classes)),
    });
    const right = predictionsOf(x, classes).filter((label, row) => label === labels[row]);
    return { accuracy: right.length / count, loss: mean(losses) };
  });
}

export async function measureDbn(
  { train, test }: Pick<TrainerContext, 'train' | 'test'>,
  state: State,
  settings: NetworkSettings,
  { rows }: Effort,
  stage: number,
): Promise<Metrics> {
  const depth = depthAt(settings, stage);
  const classifies = settings.head === 'classifier' && depth === undefined;
  const figures = async (part: Part, most: number): Promise<Metrics> => ({
    ...(await reconstructionFigures(part, most, (v) => reconstructThrough(state, settings, v, depth))),
    ...(classifies && part.labels && (await classifierFigures(state, settings, part, most))),
  });
  const heldOut = await figures(test, rows);
  if (train === test) return heldOut;
  const { reconstructionError, accuracy, loss } = await figures(train, trainRowsFor(test, rows));
  return {
    ...heldOut,
    trainReconstructionError: reconstructionError,
    ...(classifies && { trainAccuracy: accuracy, trainLoss: loss }),
  };
}
