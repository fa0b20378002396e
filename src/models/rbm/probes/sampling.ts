// Drawing from a model: freely, or with part of each row given. The probes show these very steps.

import * as tf from '@tensorflow/tfjs-core';
import { filled, within, type Matrix } from '../../../kernels/matrix';
import { gibbs, hiddenKey, noiseFor, visibleKey } from '../../../learning/contrastive';
import { withEvidence } from '../../../learning/evidence';
import { asData, down, up, type Start, type Subject } from './subject';

/** The starts that this model has. */
export const startsOf = ({ chains }: Subject): Start[] => (chains ? ['noise', 'chains', 'data'] : ['noise', 'data']);

/** Hidden states for as many chains as there are `examples`. Past the last training chain comes the first. */
export function firstStates(subject: Subject, from: Start, examples: Matrix, key: number): Matrix {
  const { device, rows } = examples;
  if (from === 'data') return up(subject, examples).sample(key);
  if (from === 'noise') return noiseFor(subject.rbm, rows, key);
  const picked = Array.from({ length: rows }, (_, row) => row % subject.chains!.rows);
  return device.compute([subject.chains!], (chains) => [tf.gather(chains, picked)])[0];
}

/** The means of the data after `sweeps` sweeps, for a chain from each of `examples`. */
export function sampleMeans(subject: Subject, from: Start, examples: Matrix, sweeps: number, key: number): Matrix {
  const { last } = gibbs(subject.rbm, firstStates(subject, from, examples, key), { k: sweeps, key });
  return asData(subject, last.vMean);
}

/** Sweep t of binary data `v`, on whose draws the evidence weighs. That has a row for each chain, or one for all. */
export function clampedSweep(subject: Subject, v: Matrix, evidence: Matrix, key: number, t: number) {
  const vMean = withEvidence(down(subject, up(subject, v).sample(hiddenKey(key, t))), evidence);
  return { vMean, v: v.device.sample(vMean, 'bernoulli', visibleKey(key, t)) };
}

/** The mean of p(v | h, evidence) over the later half of `sweeps` sweeps from `start`. */
export function clampedMeans(subject: Subject, start: Matrix, evidence: Matrix, sweeps: number, key: number): Matrix {
  const { device, rows, columns } = start;
  const counted = Math.ceil(sweeps / 2);
  let chains = { v: start, means: filled(device, rows, columns, 0) };
  for (let t = 0; t < sweeps; t++) {
    const before = chains;
    chains = within(() => {
      const { v, vMean } = clampedSweep(subject, before.v, evidence, key, t);
      return { v, means: device.combine(before.means, vMean, { x: 1, y: t < sweeps - counted ? 0 : 1 / counted }) };
    });
  }
  return chains.means;
}
