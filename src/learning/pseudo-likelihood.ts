import { readAll, type Matrix } from '../kernels/matrix';
import { uniform } from '../kernels/random';
import { softplus } from './numbers';
import { hiddenInput, type Rbm } from './rbm';

/** Weights and inputs are cut off here, where they are certainties anyway, so that no factor below overflows. */
const LARGEST_EXPONENT = 400;
const LARGEST_PRODUCT = 1e100;

const exp = (x: number) => Math.exp(Math.max(Math.min(x, LARGEST_EXPONENT), -LARGEST_EXPONENT));

/** ln Πⱼ (offⱼ + onⱼ gainⱼ), with a logarithm only when the product is about to leave the range of a float. */
function logProduct(off: Float64Array, on: Float64Array, gains: Float64Array): number {
  let total = 0;
  let product = 1;
  for (let j = 0; j < gains.length; j++) {
    product *= off[j] + on[j] * gains[j];
    if (product < LARGEST_PRODUCT && product > 1 / LARGEST_PRODUCT) continue;
    total += Math.log(product);
    product = 1;
  }
  return total + Math.log(product);
}

/**
 * PL(v) = −Σᵢ softplus(F(v) − F(v with bit i flipped)) for binary units [rows]. It tries `flips` evenly spaced bits
 * from a random one and scales up, which is unbiased, and exact when they are all the bits.
 *
 * With s = ±1 for the flip, F(v) − F(v′) = s bᵢ + ln Πⱼ (p(hⱼ=0|v) + p(hⱼ=1|v) exp(s Wᵢⱼ)), whose exponentials all rows share.
 */
export async function pseudoLikelihood(rbm: Rbm, v: Matrix, flips: number, key: number): Promise<Float64Array> {
  const m = v.columns;
  const n = rbm.theta.columns - 1;
  const read = await readAll({ v, theta: rbm.theta, input: hiddenInput(rbm, v) });
  const gains: Float64Array[] = [];
  function gainsOf(i: number, sign: number): Float64Array {
    const row = new Float64Array(n);
    for (let j = 0; j < n; j++) row[j] = exp(sign * read.theta[i * (n + 1) + j]);
    return row;
  }
  const [on, off] = [new Float64Array(n), new Float64Array(n)];
  return Float64Array.from({ length: read.v.length / m }, (_, row) => {
    for (let j = 0; j < n; j++) {
      const odds = exp(read.input[row * n + j]);
      off[j] = 1 / (1 + odds);
      on[j] = odds * off[j];
    }
    const first = Math.floor(uniform(key, row) * m);
    let total = 0;
    for (let flip = 0; flip < flips; flip++) {
      const i = (first + Math.floor((flip * m) / flips)) % m;
      const bit = read.v[row * m + i];
      const sign = 1 - 2 * bit;
      const hiddenPart = logProduct(off, on, (gains[2 * i + bit] ??= gainsOf(i, sign)));
      total -= softplus(sign * read.theta[i * (n + 1) + n] + hiddenPart);
    }
    return (total * m) / flips;
  });
}
