// Parallel tempering. Row r·chains + i is chain i on rung r of the ladder; the last rung, β = 1, is the model itself.

import * as tf from '@tensorflow/tfjs-core';
import type { Device } from '../kernels/device';
import type { Matrix } from '../kernels/matrix';
import { subkey } from '../kernels/random';
import { contrastOf, gibbs, type Contrast, type Walk } from './contrastive';
import { hiddenGiven, hiddenInput, visibleBias, type Rbm } from './rbm';

/** 0 = β₀ < … < β_last = 1 */
export const ladder = (rungs: number) => Array.from({ length: rungs }, (_, rung) => rung / (rungs - 1));

/** Neighbours pair off from rung 0 on even updates and from rung 1 on odd ones. A rung left over faces itself. */
export function partnerOf(rung: number, rungs: number, parity: number): number {
  const partner = (rung + parity) % 2 === 0 ? rung + 1 : rung - 1;
  return partner >= 0 && partner < rungs ? partner : rung;
}

export const swapKey = (key: number) => subkey(key, -1);

/** Each [rungs, chains]. A pair's figures stand on its hotter rung; every pair has a chance, whoever's turn it is. */
export interface Swaps {
  chances: Matrix;
  accepted: Matrix;
}

export interface Tempered extends Contrast {
  swaps: Swaps;
}

const perRung = (values: number[]) => tf.tensor2d(values, [values.length, 1]);

const betaOfRows = (device: Device, rungs: number, chains: number) =>
  device.compute([], () => [tf.reshape<tf.Rank.R2>(tf.tile(perRung(ladder(rungs)), [1, chains]), [-1, 1])])[0];

/** A pair swaps with probability min(1, exp((β_r − β_r+1)(E_r − E_r+1))). */
function proposeSwaps(rbm: Rbm, v: Matrix, h: Matrix, partners: number[], key: number): Swaps {
  const betas = ladder(partners.length);
  const colder = betas.map((_, rung) => Math.min(rung + 1, betas.length - 1));
  const [chances, offered] = v.device.compute([v, h, visibleBias(rbm), hiddenInput(rbm, v)], (v, h, b, input) => {
    const minusE = tf.add(tf.matMul(v, tf.reshape(b, [-1, 1])), tf.sum(tf.mul(input, h), 1, true));
    const E = tf.reshape<tf.Rank.R2>(tf.neg(minusE), [partners.length, -1]);
    const gaps = perRung(colder.map((next, rung) => betas[rung] - betas[next]));
    const chances = tf.exp(tf.minimum<tf.Tensor2D>(tf.mul(gaps, tf.sub(E, tf.gather(E, colder))), 0));
    return [chances, tf.mul<tf.Tensor2D>(chances, perRung(partners.map((partner, rung) => Number(partner > rung))))];
  });
  return { chances, accepted: v.device.sample(offered, 'bernoulli', key) };
}

export function temperedDivergence(
  rbm: Rbm,
  v0: Matrix,
  chains: Matrix,
  rungs: number,
  parity: number,
  walk: Walk,
): Tempered {
  const { device } = v0;
  const beta = betaOfRows(device, rungs, chains.rows / rungs);
  const { sweeps, last, drawNext } = gibbs(rbm, chains, { ...walk, heat: { beta } });
  const hSample = drawNext();

  const partners = ladder(rungs).map((_, rung) => partnerOf(rung, rungs, parity));
  const swaps = proposeSwaps(rbm, last.vSample, hSample, partners, swapKey(walk.key));
  const [vSample, swapped] = device.compute([last.vSample, hSample, swaps.accepted], (v, h, accepted) => {
    const moves = tf.expandDims(tf.add(accepted, tf.gather(accepted, partners)), 2);
    const swapInto = (states: tf.Tensor2D, targets: number[]) => {
      const byRung = tf.reshape(states, [...accepted.shape, -1]);
      const move = tf.gather(moves, targets);
      const staying = tf.mul(tf.gather(byRung, targets), tf.sub(1, move));
      const arriving = tf.mul(
        tf.gather(
          byRung,
          targets.map((rung) => partners[rung]),
        ),
        move,
      );
      return tf.reshape<tf.Rank.R2>(tf.add(staying, arriving), [-1, states.shape[1]]);
    };
    return [swapInto(v, [rungs - 1]), swapInto(h, [...partners.keys()])];
  });

  const h0Mean = hiddenGiven(rbm, v0).mean;
  const model = { vSample, hMean: hiddenGiven(rbm, vSample).mean };
  return { ...contrastOf(v0, h0Mean, model), h0Mean, sweeps, chains: swapped, swaps };
}
