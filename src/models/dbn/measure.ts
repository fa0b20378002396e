import { readAll } from '../../kernels/matrix';
import { forward, lossesOf, predict } from '../../learning/backprop';
import { mean, rowOf, squaredDistance } from '../../learning/numbers';
import { meanOverSlices } from '../slices';
import type { Effort, Metrics, Part, State, TrainerContext } from '../trainer';
import { decoderOf, networkOf, oneHot } from './network';
import { greedyStages, type DbnSettings, type StackSettings } from './options';
import { passUp } from './stack';

/** How many layers have begun to learn by this stage; undefined is all of them. */
export const depthAt = (settings: StackSettings, stage: number) =>
  stage < greedyStages(settings) ? stage + 1 : undefined;

/** Up through `depth` layers and down again. The squared error is a mean over units and examples. */
export function reconstructionFigures(state: State, settings: StackSettings, part: Part, most: number, depth?: number) {
  return meanOverSlices(part, most, async (first, count) => {
    const v = part.given(first, count);
    const top = passUp(state, settings, v, depth).at(-1)!;
    const read = await readAll({ v, top, back: predict(decoderOf(state, settings, depth), top) });
    return { reconstructionError: squaredDistance(read.v, read.back) / read.v.length, meanActivation: mean(read.top) };
  });
}

/** The classifier's accuracy, and its cross-entropy in nats an example, on the first `most` rows of a labelled part. */
export function classifierFigures(state: State, settings: DbnSettings, part: Part, most: number) {
  const network = networkOf(state, settings);
  return meanOverSlices(part, most, async (first, count) => {
    const labels = part.labels!.subarray(first, first + count);
    const pass = forward(network, part.given(first, count));
    const { device, columns: classes } = pass.x;
    const { x, losses } = await readAll({ x: pass.x, losses: lossesOf(network, pass, oneHot(device, labels, classes)) });
    const right = labels.filter((label, row) => {
      const scores = rowOf(x, classes, row);
      return scores.indexOf(Math.max(...scores)) === label;
    });
    return { accuracy: right.length / count, loss: mean(losses) };
  });
}

export async function measureDbn(
  { train, test }: Pick<TrainerContext, 'train' | 'test'>,
  state: State,
  settings: DbnSettings,
  { rows }: Effort,
  stage: number,
): Promise<Metrics> {
  const depth = depthAt(settings, stage);
  const classifies = settings.head === 'classifier' && depth === undefined;
  const figures = async (part: Part, most: number): Promise<Metrics> => ({
    ...(await reconstructionFigures(state, settings, part, most, depth)),
    ...(classifies && part.labels && (await classifierFigures(state, settings, part, most))),
  });
  const heldOut = await figures(test, rows);
  if (train === test) return heldOut;
  // As many training rows as held-out ones say as much.
  const { reconstructionError, accuracy, loss } = await figures(train, Math.min(rows, Math.max(test.rows, 1000)));
  return {
    ...heldOut,
    trainReconstructionError: reconstructionError,
    ...(classifies && { trainAccuracy: accuracy, trainLoss: loss }),
  };
}
