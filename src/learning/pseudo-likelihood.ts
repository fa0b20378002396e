import { readAll, type Matrix } from '../kernels/matrix';
import { uniform } from '../kernels/random';
import { softplus } from './numbers';
import { hiddenInput, type Rbm } from './rbm';

/**
 * PL(v) = −Σᵢ softplus(F(v) − F(v with bit i flipped)) for binary units [rows]. It tries `flips` evenly spaced bits
 * from a random one and scales up, which is unbiased, and exact when they are all the bits.
 */
export async function pseudoLikelihood(rbm: Rbm, v: Matrix, flips: number, key: number): Promise<Float64Array> {
  const m = v.columns;
  const n = rbm.theta.columns - 1;
  const input = hiddenInput(rbm, v);
  const read = await readAll({ v, theta: rbm.theta, input, hiddenPart: v.device.softplusSums(input, 1) });
  return Float64Array.from(read.hiddenPart, (hiddenPart, row) => {
    const first = Math.floor(uniform(key, row) * m);
    let total = 0;
    for (let flip = 0; flip < flips; flip++) {
      const i = (first + Math.floor((flip * m) / flips)) % m;
      const change = 1 - 2 * read.v[row * m + i];
      let flipped = change * read.theta[i * (n + 1) + n];
      for (let j = 0; j < n; j++) flipped += softplus(read.input[row * n + j] + change * read.theta[i * (n + 1) + j]);
      total -= softplus(flipped - hiddenPart);
    }
    return (total * m) / flips;
  });
}
