import type { Draws } from '../../kernels/draws';

/** Draws are kept as float32, and a zero could never be left again. */
const SMALLEST = 1e-30;

/** Gam(shape, 1) for shape ≥ 1, by Marsaglia and Tsang. */
function largeGamma(draws: Draws, shape: number): number {
  const d = shape - 1 / 3;
  const c = 1 / Math.sqrt(9 * d);
  for (;;) {
    const z = draws.normal();
    const root = 1 + c * z;
    if (root <= 0) continue;
    const cube = root * root * root;
    const u = draws.uniform();
    if (u < 1 - 0.0331 * z * z * z * z || Math.log(u) < (z * z) / 2 + d * (1 - cube + Math.log(cube))) return d * cube;
  }
}

/** Gam(shape, rate), whose mean is shape / rate. Below 1, Gam(a) = Gam(a + 1) · uniform^(1/a). */
export function gamma(draws: Draws, shape: number, rate = 1): number {
  const shrink = shape < 1 ? Math.exp(Math.log(draws.uniform()) / shape) : 1;
  const draw = shrink > 0 ? shrink * largeGamma(draws, shape < 1 ? shape + 1 : shape) : 0;
  return Math.max(draw / rate, SMALLEST);
}

/** The tables that `customers` fill in a Chinese restaurant: CRT(m, a) = Σ_{i<m} Bernoulli(a / (a + i)). */
export function tables(draws: Draws, customers: number, concentration: number): number {
  let count = Math.min(customers, 1);
  for (let i = 1; i < customers; i++) if (draws.uniform() * (concentration + i) < concentration) count++;
  return count;
}

/** An index, in proportion to the weights whose running sums are given. */
export function pick(draws: Draws, runningSums: Float64Array): number {
  let low = 0;
  let high = runningSums.length - 1;
  const target = draws.uniform() * runningSums[high];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (runningSums[middle] > target) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Each column of a [rows, columns] table over its sum. */
export function normaliseColumns(values: Float64Array, columns: number): Float32Array {
  const sums = new Float64Array(columns);
  for (let at = 0; at < values.length; at += columns) for (let k = 0; k < columns; k++) sums[k] += values[at + k];
  const shares = new Float32Array(values.length);
  for (let at = 0; at < values.length; at += columns) {
    for (let k = 0; k < columns; k++) shares[at + k] = Math.max(values[at + k] / sums[k], SMALLEST);
  }
  return shares;
}

/** Column k ~ Dirichlet(prior + column k of counts). */
export function dirichletColumns(draws: Draws, counts: Int32Array, columns: number, prior: number): Float32Array {
  const gammas = new Float64Array(counts.length);
  for (let at = 0; at < counts.length; at++) gammas[at] = gamma(draws, prior + counts[at]);
  return normaliseColumns(gammas, columns);
}
