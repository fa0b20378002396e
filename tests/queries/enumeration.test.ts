// Answers against sums over every state of a tiny model, in float64.

import { expect, test } from 'vitest';
import type { Dataset } from '../../src/data/dataset';
import { uniform } from '../../src/kernels/random';
import { Model } from '../../src/library/model';
import type { Settings } from '../../src/models/options';
import { openRun } from '../support/runs';

const [VISIBLE, HIDDEN] = [5, 3];
const bitsOf = (count: number) =>
  Array.from({ length: 2 ** count }, (_, state) => Array.from({ length: count }, (_, i) => (state >> i) & 1));
const STATES = bitsOf(VISIBLE);
const total = (values: number[]) => values.reduce((a, b) => a + b, 0);
const spins = (rows: number[][]): Dataset => ({
  rows: rows.length,
  columns: VISIBLE,
  values: Float32Array.from(rows.flat(), (bit) => 2 * bit - 1),
});

/** A model of ±1 data whose every parameter is drawn from ±1.5, and a way to read them. */
async function tiny(id: string, settings: Settings = {}, extra: Partial<Dataset> = {}) {
  const run = await openRun(id, { ...spins(STATES), ...extra }, { hidden: HIDDEN, ...settings });
  const saved = await run.save('spins');
  const { state } = saved.checkpoint;
  Object.values(state).forEach(
    (matrix, key) => (matrix.values = matrix.values.map((_, at) => 3 * uniform(key + 7, at) - 1.5)),
  );
  return {
    model: new Model(saved),
    at: (name: string, i: number, j: number) => state[name].values[i * state[name].columns + j],
  };
}

/** −E for Θ = [[W, b], [cᵀ, 0]] */
const harmony = (at: (i: number, j: number) => number, v: number[], h: number[]) =>
  total(
    [...v, 1].flatMap((x, i) => [...h, 1].map((y, j) => (i === v.length && j === h.length ? 0 : x * y * at(i, j)))),
  );
const overHidden = (logWeight: (h: number[]) => number) => total(bitsOf(HIDDEN).map((h) => Math.exp(logWeight(h))));

const CLASSES = { classNames: ['a', 'b'], labels: Int32Array.from(STATES, ([first]) => first) };

async function classRbm() {
  const { model, at } = await tiny('class-rbm', { labelCopies: 1 }, CLASSES);
  const joint = (v: number[], t: number) =>
    overHidden(
      (h) => harmony((i, j) => at('theta', i, j), v, h) + total([...h, 1].map((on, j) => on * at('theta_y', t, j))),
    );
  return { model, joint, weight: (v: number[]) => joint(v, 0) + joint(v, 1) };
}

const MODELS = {
  async rbm() {
    const { model, at } = await tiny('rbm');
    return { model, weight: (v: number[]) => overHidden((h) => harmony((i, j) => at('theta', i, j), v, h)) };
  },
  'class-rbm': classRbm,
  async boltzmann() {
    const { model, at } = await tiny('boltzmann', { task: 'auto', outputs: 0 });
    const pairs = (s: number[]) =>
      total(s.flatMap((x, i) => s.map((y, j) => (j < i ? 0 : x * y * at('weights', i, j)))));
    return { model, weight: (v: number[]) => overHidden((h) => pairs([...v, ...h])) };
  },
};

/** The total variation between the samples and the distribution with these weights. */
function distance(values: Float32Array, weight: (v: number[]) => number): number {
  expect(new Set(values)).toEqual(new Set([-1, 1]));
  const n = values.length / VISIBLE;
  const counts = STATES.map(() => 0);
  for (let row = 0; row < n; row++)
    counts[total(STATES[0].map((_, i) => Number(values[row * VISIBLE + i] > 0) << i))]++;
  const Z = total(STATES.map(weight));
  return total(STATES.map((v, state) => Math.abs(counts[state] / n - weight(v) / Z))) / 2;
}

/** Sampling alone gives a distance of about 0.02. */
const SAMPLING = { n: 8000, sweeps: 40 };

test.for(Object.keys(MODELS) as (keyof typeof MODELS)[])(
  '%s samples, fills and scores as enumeration does',
  async (id) => {
    const { model, weight } = await MODELS[id]();
    expect(distance((await model.sample(SAMPLING)).values, weight)).toBeLessThan(0.035);

    const meanOf = (states: number[][], i: number) =>
      total(states.map((v) => weight(v) * (2 * v[i] - 1))) / total(states.map(weight));
    const means = await model.sample({ ...SAMPLING, means: true });
    for (let i = 0; i < VISIBLE; i++)
      expect(
        Math.abs(total([...means.values.filter((_, at) => at % VISIBLE === i)]) / means.rows - meanOf(STATES, i)),
      ).toBeLessThan(0.03);

    const _ = NaN;
    const rows = [
      [1, _, 0, _, 1],
      [0, 1, 1, 0, 0],
      [_, _, _, _, _],
      [_, 0, 0, 1, 1],
    ];
    const { values } = await model.fill(spins(rows), { sweeps: 200 });
    rows.forEach((row, r) => {
      const fitting = STATES.filter((v) => v.every((bit, i) => row[i] !== 1 - bit));
      row.forEach((cell, i) => {
        if (Number.isNaN(cell)) expect(Math.abs(values[r * VISIBLE + i] - meanOf(fitting, i))).toBeLessThan(0.03);
        else expect(values[r * VISIBLE + i]).toBe(2 * cell - 1);
      });
    });

    const scores = await model.score(spins([...STATES, rows[0]]));
    STATES.forEach((v, row) => expect(scores.values[2 * row]).toBeCloseTo(-Math.log(weight(v)), 4));
    expect(scores.values.at(-2)).toBeNaN();
    expect(scores.values.at(-1)).toBeGreaterThan(0);
  },
);

test('class-rbm predicts, and samples a class, as enumeration does', async () => {
  const { model, joint, weight } = await classRbm();
  const { values, names } = await model.predict(spins(STATES));
  expect(names).toEqual(['p(a)', 'p(b)']);
  STATES.forEach((v, row) => expect(values[2 * row + 1]).toBeCloseTo(joint(v, 1) / weight(v), 5));
  for (const [t, label] of CLASSES.classNames.entries())
    expect(distance((await model.sample({ ...SAMPLING, label })).values, (v) => joint(v, t))).toBeLessThan(0.035);
});

test('Gaussian units fill a cell with its conditional mean, in the data’s units', async () => {
  const data = { ...spins(STATES), values: spins(STATES).values.map((x, at) => 100 + 10 * x + (at % 7)) };
  const { model, at } = await tiny('rbm', { visible: 'gaussian' }, data);
  const { offset, spread } = model.saved.scaling!;
  const row = [NaN, 95, 108, 101, 112];
  const z = row.map((x, i) => (x - offset[i]) / spread[i]);
  // Given h, each unit is normal about μ = b + Wh, and the missing one integrates to a factor e^(μ²/2).
  const mu = (h: number[], i: number) => total([...h, 1].map((on, j) => on * at('theta', i, j)));
  const logWeight = (h: number[]) =>
    total(h.map((on, j) => on * at('theta', VISIBLE, j))) +
    total(z.map((x, i) => (i === 0 ? mu(h, 0) ** 2 / 2 : x * mu(h, i))));
  const mean = total(bitsOf(HIDDEN).map((h) => Math.exp(logWeight(h)) * mu(h, 0))) / overHidden(logWeight);
  const { values } = await model.fill({ rows: 1, columns: VISIBLE, values: Float32Array.from(row) });
  expect(Math.abs((values[0] - offset[0]) / spread[0] - mean)).toBeLessThan(0.03);
  expect([...values.subarray(1)]).toEqual(row.slice(1));
});
