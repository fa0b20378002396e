// The arithmetic of docs/checking-cd.md, on the arrays as they come back from their file.

import { Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { readNpz, writeNpz } from '../../../src/data/formats/npz';
import { splitWeights } from '../../../src/learning/parameters';
import { openRun } from '../../support/runs';

const mapped = (x: Matrix, f: (value: number, i: number, j: number) => number) =>
  new Matrix(x.to2DArray().map((row, i) => row.map((value, j) => f(value, i, j))));
const sigmoid = (x: Matrix) => mapped(x, (value) => 1 / (1 + Math.exp(-value)));

test.for([
  { k: 1, optimizer: 'sgd' },
  { k: 3, optimizer: 'momentum', momentum: 0.7, schedule: 'linear', epochs: 9 },
  { k: 2, optimizer: 'momentum', sampler: 'pcd' },
  { k: 2, optimizer: 'momentum', visible: 'gaussian', binarize: 'none' },
])('an exported update follows from its weights, batch and draws, and is the one applied: %j', async (settings) => {
  const run = await openRun('rbm', 'letters', {
    hidden: 7,
    batch: 5,
    rate: 0.05,
    decay: 0.01,
    centring: false,
    sampler: 'cd',
    ...settings,
  });
  await run.advance(4);
  const file = readNpz(writeNpz(await run.view('updateArrays', {})), 'update.npz');
  function f(name: string, t = 0): Matrix {
    const [rows, columns] = [1, ...file[name].shape].slice(-2);
    return Matrix.from1DArray(rows, columns, [
      ...file[name].values.subarray(t * rows * columns, (t + 1) * rows * columns),
    ]);
  }
  const same = (mine: Matrix, name: string, t = 0) =>
    expect(Matrix.sub(mine, f(name, t)).abs().max(), name).toBeLessThan(1e-5);
  const below = (u: Matrix, p: Matrix) => mapped(u, (value, i, j) => Number(value < p.get(i, j)));
  const [W, v0] = [f('W'), f('v0')];
  const up = (v: Matrix) => sigmoid(v.mmul(W).addRowVector(f('c')));

  const ph0 = up(v0);
  same(ph0, 'ph0');
  let [v, ph] = [v0, ph0];
  expect(file.uh.shape[0]).toBe(settings.k);
  for (let t = 0; t < settings.k; t++) {
    const h = t === 0 && settings.sampler === 'pcd' ? f('h') : below(f('uh', t), ph);
    const x = h.mmul(W.transpose()).addRowVector(f('b'));
    const pv = settings.visible ? x : sigmoid(x);
    v = settings.visible ? Matrix.add(pv, f('uv', t)) : below(f('uv', t), pv);
    ph = up(v);
    for (const [name, mine] of Object.entries({ h, pv, v, ph })) same(mine, name, t);
  }
  const meanGap = (a: Matrix, b: Matrix) => Matrix.rowVector(Matrix.sub(a, b).mean('column'));
  const g = {
    W: v0.transpose().mmul(ph0).sub(v.transpose().mmul(ph)).div(v0.rows),
    b: meanGap(v0, v),
    c: meanGap(ph0, ph),
  };
  const [rate, momentum, decay] = ['rate', 'momentum', 'decay'].map((name) => file[name].values[0]);
  for (const [name, mine] of Object.entries(g)) {
    same(mine, `g${name}`);
    same(
      f(`m${name}`)
        .mul(momentum)
        .add(mine)
        .sub(f(name).mul(name === 'W' ? decay : 0))
        .mul(rate),
      `d${name}`,
    );
  }

  await run.advance(1);
  const applied = splitWeights((await run.checkpoint()).state.theta.values, 8).W;
  same(Matrix.from1DArray(W.rows, W.columns, [...applied]).sub(W), 'dW');
});

test('an update whose draws the file cannot hold is refused by its setting', async () => {
  const run = await openRun('rbm', 'letters', { hidden: 3, dropout: 0.5 });
  await expect(run.view('updateArrays', {})).rejects.toMatchObject({ reason: { values: { setting: 'dropout=0.5' } } });
});
