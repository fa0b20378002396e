// What the trained network makes of data, with no sampling.

import type { Matrix } from '../../../kernels/matrix';
import { predict } from '../../../learning/backprop';
import { classGivenVisible, hiddenGivenVisible } from '../../../learning/classification';
import type { Reconstruction } from '../../reconstruction';
import type { State } from '../../trainer';
import { decoderOf } from '../network';
import type { BeliefSettings } from '../options';
import { passUp } from '../stack';
import { directedNames, topOf } from './update';

/** Whether the top RBM has begun to learn. Until then the network is a stack like any other. */
export const knowsLabels = (settings: BeliefSettings, stage: number) =>
  !settings.pretrain || stage >= directedNames(settings).length;

const recognise = (state: State, settings: BeliefSettings, v: Matrix) =>
  passUp(state, settings, v, directedNames(settings).length);

/** The top RBM's exact p(t | h), at the probabilities h that recognition gives [rows, classes]. */
export const classify = (state: State, settings: BeliefSettings, v: Matrix) =>
  classGivenVisible(topOf(state, settings), recognise(state, settings, v).at(-1)!);

/** v, then each layer's probabilities. The top's are summed over the labels. */
export function inferLayers(state: State, settings: BeliefSettings, v: Matrix): Matrix[] {
  const below = recognise(state, settings, v);
  return [...below, hiddenGivenVisible(topOf(state, settings), below.at(-1)!)];
}

/** Up by the recognition weights, and down from the top by the generative ones. */
export function reconstructBeliefs(state: State, settings: BeliefSettings, v: Matrix): Reconstruction {
  const layers = inferLayers(state, settings, v).slice(1);
  return { layers, back: predict(decoderOf(state, settings), layers.at(-1)!) };
}
