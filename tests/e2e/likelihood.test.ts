import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writeNpy } from '../../src/data/formats/npy';
import { readNpz } from '../../src/data/formats/npz';
import { softplus, sum } from '../kernels/reference';
import { gridOf } from '../learning/enumerated';
import { labJson } from '../support/program';
import { builtIn } from '../support/runs';

const HIDDEN = 16;

/** ln Z in float64. In Gray code each hidden state differs from the last by one unit. */
function logPartition(W: number[][], b: number[], c: number[]): number {
  const input = Float64Array.from(b);
  const logWeights: number[] = [];
  for (let step = 1, state = 0, hiddenPart = 0; ; step++) {
    logWeights.push(input.reduce((total, x) => total + softplus(x), hiddenPart));
    if (step === 2 ** HIDDEN) break;
    const j = Math.log2(step & -step);
    state ^= 1 << j;
    const sign = (state >> j) & 1 ? 1 : -1;
    hiddenPart += sign * c[j];
    for (let i = 0; i < input.length; i++) input[i] += sign * W[i][j];
  }
  const largest = logWeights.reduce((a, b) => Math.max(a, b));
  return largest + Math.log(sum(logWeights.map((logWeight) => Math.exp(logWeight - largest))));
}

test('eval agrees with a float64 enumeration of a trained 784 × 16 model, exactly and by AIS', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'rbm-lab-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [model, data] = [join(folder, 'model.npz'), join(folder, 'digits.npy')];
  const digits = Float32Array.from((await builtIn('mnist-small')).values, (grey) => Number(grey > 127));
  writeFileSync(data, writeNpy({ shape: [digits.length / 784, 784], values: digits }));
  await labJson(
    'train',
    '--model',
    'rbm',
    '--data',
    data,
    '--set',
    `hidden=${HIDDEN}`,
    '--epochs',
    '5',
    '--out',
    model,
  );

  const saved = readNpz(readFileSync(model), model);
  const [W, b, c] = [gridOf(saved.W.values, HIDDEN), Array.from(saved.b.values), Array.from(saved.c.values)];
  const inputOf = (v: number[], weight: (i: number) => number) => sum(v.map((on, i) => on && weight(i)));
  const minusF = gridOf(digits, 784).map(
    (v) => inputOf(v, (i) => b[i]) + sum(c.map((bias, j) => softplus(bias + inputOf(v, (i) => W[i][j])))),
  );
  const truth = sum(minusF) / minusF.length - logPartition(W, b, c);
  expect(truth).toBeGreaterThan(-195);

  const exact = await labJson('eval', model, '--data', data, '--part', 'all', '--likelihood', 'exact');
  expect(Math.abs(exact.logLikelihood - truth)).toBeLessThan(0.01);
  const annealed = await labJson('eval', model, '--data', data, '--part', 'all', '--likelihood', 'ais');
  expect(Math.abs(annealed.logLikelihood - truth)).toBeLessThan(0.3);
});
