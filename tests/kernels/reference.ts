// The Device operations in float64, written for plainness and independently of both backends.
import type { Direction, Distribution, StepRule } from '../../src/kernels/device';
import { normal, uniform } from '../../src/kernels/random';

/** A list of rows. */
export type Grid = number[][];

export interface GridActivation {
  kind: 'linear' | 'sigmoid' | 'relu';
  beta?: number | Grid;
  base?: Grid;
}

export interface GridTerm {
  v: Grid;
  h: Grid;
  scale: number;
}

export interface GridLearnable {
  parameters: Grid;
  moments: Grid[];
}

export function grid(rows: number, columns: number, value: (row: number, column: number) => number): Grid {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => value(row, column)));
}

export function map(x: Grid, change: (value: number, row: number, column: number) => number): Grid {
  return x.map((values, row) => values.map((value, column) => change(value, row, column)));
}

/** Uniform in (low, high), and exact in float32 so that a device is given the very same numbers. */
export function randomGrid(key: number, rows: number, columns: number, low = 0, high = 1): Grid {
  return grid(rows, columns, (row, column) => Math.fround(low + (high - low) * uniform(key, row * columns + column)));
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));
export const softplus = (x: number) => Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));

export const transpose = (x: Grid): Grid => grid(x[0].length, x.length, (row, column) => x[column][row]);

export function product(a: Grid, b: Grid): Grid {
  return grid(a.length, b[0].length, (row, column) => a[row].reduce((total, x, k) => total + x * b[k][column], 0));
}

const withOnes = (x: Grid): Grid => x.map((row) => [...row, 1]);

export function activate(x: Grid, { kind, beta = 1, base }: GridActivation): Grid {
  const f = { linear: (y: number) => y, sigmoid, relu: (y: number) => Math.max(0, y) }[kind];
  return map(x, (value, row, column) => {
    const share = typeof beta === 'number' ? beta : beta[row][0];
    return f(share * value + (1 - share) * (base?.[0][column] ?? 0));
  });
}

export function layer(input: Grid, parameters: Grid, direction: Direction, activation: GridActivation): Grid {
  const weights = (direction === 'up' ? parameters : transpose(parameters)).map((row) => row.slice(0, -1));
  return activate(product(withOnes(input), weights), activation);
}

export function softplusSums(x: Grid, beta: number): Grid {
  return x.map((row) => [sum(row.map((value) => softplus(beta * value)))]);
}

export function sample(x: Grid, distribution: Distribution, key: number): Grid {
  return map(x, (value, row, column) => {
    const index = row * x[0].length + column;
    if (distribution === 'bernoulli') return Number(uniform(key, index) < value);
    if (distribution === 'gaussian') return value + normal(key, index);
    return Math.max(0, value + Math.sqrt(sigmoid(value)) * normal(key, index));
  });
}

export function sampleCounts(probabilities: Grid, totals: Grid, key: number): Grid {
  return probabilities.map((shares, row) => {
    const runningSums = shares.map((_, column) => sum(shares.slice(0, column + 1)));
    const counts = shares.map(() => 0);
    for (let draw = 0; draw < totals[row][0]; draw++) {
      const u = uniform(key, draw * probabilities.length + row);
      const column = runningSums.findIndex((runningSum) => runningSum > u);
      counts[column < 0 ? shares.length - 1 : column]++;
    }
    return counts;
  });
}

export function statistics(terms: GridTerm[]): Grid {
  const products = terms.map(({ v, h }) => product(transpose(withOnes(v)), withOnes(h)));
  return map(products[0], (_, row, column) => sum(terms.map(({ scale }, n) => scale * products[n][row][column])));
}

/** Without a direction, only the decay and the moments move the parameters. */
export function step(from: GridLearnable, direction: Grid | undefined, rule: StepRule): GridLearnable {
  const { parameters } = from;
  const g = map(parameters, (theta, row, column) => {
    const isWeight = row < parameters.length - 1 && column < parameters[0].length - 1;
    return (isWeight ? rule.decay * theta : 0) - (direction?.[row][column] ?? 0);
  });
  const moments = from.moments.map((moment, n) =>
    map(moment, (old, row, column) =>
      n === 0
        ? rule.mKeep * old + rule.mGain * g[row][column]
        : rule.sKeep * old + (1 - rule.sKeep) * g[row][column] ** 2,
    ),
  );
  const [m, s] = [moments.at(0), moments.at(1)];
  const stepped = map(parameters, (theta, row, column) => {
    const divisor = s ? Math.sqrt(rule.sScale * s[row][column]) + rule.epsilon : 1;
    return theta - (rule.alongM * (m?.[row][column] ?? 0) + rule.alongG * g[row][column]) / divisor;
  });
  return { parameters: stepped, moments };
}

/** The step in the coordinates v − μ and h − λ, where the biases are b + Wλ and c + Wᵀμ. */
export function centredStep(from: GridLearnable, terms: GridTerm[], rule: StepRule, mu: number[], lambda: number[]) {
  const about = (x: Grid, offsets: number[]) => map(x, (value, _, column) => value - offsets[column]);
  const [m, n] = [mu.length, lambda.length];
  const shifted = (theta: Grid, sign: number) =>
    map(theta, (value, i, j) => {
      if (i < m && j === n) return value + sign * sum(lambda.map((offset, unit) => theta[i][unit] * offset));
      return i === m && j < n ? value + sign * sum(mu.map((offset, unit) => theta[unit][j] * offset)) : value;
    });
  const direction = statistics(terms.map(({ v, h, scale }) => ({ v: about(v, mu), h: about(h, lambda), scale })));
  const { parameters, moments } = step({ ...from, parameters: shifted(from.parameters, 1) }, direction, rule);
  return { parameters: shifted(parameters, -1), moments };
}
