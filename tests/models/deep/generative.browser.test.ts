import { describe, expect, test } from 'vitest';
import { BACKENDS, type Backend } from '../../../src/kernels/device';
import type { Settings } from '../../../src/models/options';
import type { Run } from '../../../src/runner/run';
import { sum, type Grid } from '../../kernels/reference';
import { logDown, logTop, logUp } from '../../learning/beliefs';
import { gridOf, slopeOf, statesOf, withoutCorner } from '../../learning/enumerated';
import { openRun } from '../../support/runs';

const EXAMPLES = ['11000', '11100', '00011', '00111', '10001', '10101', '11000'].map((row) => [...row].map(Number));
const LABELS = [0, 0, 1, 1, 2, 2, 0];
const CLASSES = [0, 1, 2];
/** So that a batch averages over many draws. */
const COPIES = 9;
const DATA = {
  rows: COPIES * EXAMPLES.length,
  columns: 5,
  values: Float32Array.from(Array(COPIES).fill(EXAMPLES).flat(2)),
  labels: Int32Array.from(Array(COPIES).fill(LABELS).flat()),
  classNames: ['a', 'b', 'c'],
  complete: true,
};
const PLAIN = { head: 'generative', batch: DATA.rows, labelCopies: 1, optimizer: 'sgd', decay: 0, centring: false };

const open = (backend: Backend, chosen: Settings) => openRun('dbn', DATA, { ...PLAIN, ...chosen }, { backend });

async function weightsOf(run: Run): Promise<Record<string, Grid>> {
  const entries = Object.entries((await run.checkpoint()).state);
  return Object.fromEntries(
    entries.map(([name, { values, columns }]) => [name, withoutCorner(gridOf(values, columns))]),
  );
}

/** Σ e^−E over the top's hidden states. */
const topWeight = (theta: Grid, classes: Grid, below: number[], t: number) =>
  sum(statesOf(theta[0].length - 1).map((h) => Math.exp(logTop(theta, classes, below, t, h))));

/** The mean over the examples of Σₕ q(h | v)·(ln p(v | h) + ln p(h, y) − ln q(h | v)). */
function boundOf({ theta1, thetaDown1, theta2, theta_y }: Record<string, Grid>): number {
  const states = statesOf(theta1[0].length - 1);
  const Z = sum(states.flatMap((h) => CLASSES.map((t) => topWeight(theta2, theta_y, h, t))));
  const terms = EXAMPLES.flatMap((v, row) =>
    states.map((h) => {
      const logQ = logUp(theta1, v, h);
      const logPrior = Math.log(topWeight(theta2, theta_y, h, LABELS[row]) / Z);
      return Math.exp(logQ) * (logDown(thetaDown1, v, h) + logPrior - logQ);
    }),
  );
  return sum(terms) / EXAMPLES.length;
}

describe.each(BACKENDS)('head=generative on %s', (backend) => {
  test.each(['cd', 'pcd'])('up-down by %s raises the enumerated bound', async (topSampler) => {
    // Adam leaves the saddle at small weights sooner.
    const learning = {
      pretrainEpochs: 30,
      epochs: 200,
      optimizer: 'adam',
      rate: 0.1,
      fineRate: 0.1,
      schedule: 'linear',
    };
    const run = await open(backend, { ...learning, topSampler, topK: 3, layers: '3-3', discriminativeWeight: 0 });
    const bounds = [];
    for (const updates of [60, 50, 150]) {
      await run.advance(updates);
      bounds.push(boundOf(await weightsOf(run)));
    }
    expect(bounds[1]).toBeGreaterThan(bounds[0]);
    expect(bounds[2]).toBeGreaterThan(Math.max(bounds[1], bounds[0] + 0.5));
  });

  test('λ adds its multiple of the gradient of ln p(y | h), whose p is what classifies', async () => {
    const lambda = 3;
    const lone = { layers: '3', rate: 1, schedule: 'constant', pretrainEpochs: 5 };
    const [plain, hybrid] = [
      await open(backend, { ...lone, discriminativeWeight: 0 }),
      await open(backend, { ...lone, discriminativeWeight: lambda }),
    ];
    const { theta1, theta_y } = await weightsOf(plain);
    const posterior = (theta: Grid, classes: Grid, v: number[]) => {
      const weights = CLASSES.map((t) => topWeight(theta, classes, v, t));
      return weights.map((weight) => weight / sum(weights));
    };
    const fit = (theta: Grid, classes: Grid) =>
      sum(EXAMPLES.map((v, row) => Math.log(posterior(theta, classes, v)[LABELS[row]]))) / EXAMPLES.length;
    const slopes = {
      theta1: slopeOf((theta) => fit(theta, theta_y), theta1),
      theta_y: slopeOf((classes) => fit(theta1, classes), theta_y),
    };
    for (const run of [plain, hybrid]) await run.advance(1);
    const [without, added] = [await weightsOf(plain), await weightsOf(hybrid)];
    for (const [name, slope] of Object.entries(slopes))
      slope.forEach((row, i) =>
        row.forEach((value, j) => expect(added[name][i][j] - without[name][i][j]).toBeCloseTo(lambda * value, 4)),
      );

    const shown = await hybrid.view('classPosterior', { values: EXAMPLES[1] });
    posterior(added.theta1, added.theta_y, EXAMPLES[1]).forEach((p, t) => expect(shown.posterior[t]).toBeCloseTo(p, 4));
  });
});
