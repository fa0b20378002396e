import { describe, expect, test } from 'vitest';
import type { Dataset } from '../../../src/data/dataset';
import { normal } from '../../../src/kernels/random';
import { experiments } from '../../../src/models/dbn/experiments';
import { nearestMeanShare } from '../../../src/models/dbn/views/separation';
import type { Settings } from '../../../src/models/options';
import { finishJob } from '../../../src/runner/jobs';
import { readModelFile, writeModelFile } from '../../../src/runner/model-file';
import { featuresOf, report, trainToEnd } from '../../../src/runner/report';
import type { Run } from '../../../src/runner/run';
import { grid, layer } from '../../kernels/reference';
import { openRun } from '../../support/runs';

const SMALL = { layers: '36-20', examples: 600, epochs: 6, batch: 20 };

async function trained(model: string, data: string | Dataset, chosen: Settings) {
  const run = await openRun(model, data, chosen);
  await trainToEnd(run);
  return { run, metrics: await report(run) };
}

const stateOf = async (run: Run) => (await run.checkpoint()).state;

/** Without the corner of each Θ, which is no parameter and is not saved. */
const weightsOf = async (run: Run) =>
  Object.fromEntries(
    Object.entries(await stateOf(run))
      .filter(([name]) => name.includes('theta'))
      .map(([name, { values }]) => [name, values.slice(0, -1)]),
  );

/** Two overlapping clouds, of which the second holds one row in ten. */
function clouds(rows: number): Dataset {
  const labels = new Int32Array(rows).map((_, row) => Number(row % 10 === 0));
  const values = new Float32Array(rows * 3).map((_, i) => 50 + 10 * (normal(5, i) + 0.8 * labels[Math.floor(i / 3)]));
  return { rows, columns: 3, values, labels, classNames: ['common', 'rare'] };
}

describe('dbn', () => {
  test('a stage moves its own layer alone, and the features are the stacked probabilities', async () => {
    const run = await openRun('dbn', 'letters', { layers: '9-5', head: 'none', epochs: 20 });
    const start = await stateOf(run);
    await run.advance(20);
    const middle = await stateOf(run);
    await run.advance(20);
    const end = await stateOf(run);
    expect([middle.theta2, end.theta1]).toEqual([start.theta2, middle.theta1]);
    expect(middle.theta1).not.toEqual(start.theta1);
    expect(end.theta2).not.toEqual(middle.theta2);

    const v = await run.device.read(run.train.given(0, 12));
    const expected = [end.theta1, end.theta2].reduce(
      (input, { rows, columns, values }) =>
        layer(
          input,
          grid(rows, columns, (i, j) => values[i * columns + j]),
          'up',
          { kind: 'sigmoid' },
        ),
      grid(12, 35, (i, j) => v[i * 35 + j]),
    );
    const { values } = await featuresOf(run);
    expected.flat().forEach((value, i) => expect(values[i]).toBeCloseTo(value, 5));
  });

  test('fine-tuning classifies digits and leaves the visible biases alone', async () => {
    const run = await openRun('dbn', 'mnist-small', { ...SMALL, pretrainEpochs: 6, epochs: 20, rival: false });
    await run.advance(2 * 6 * 30);
    const biases = async () => (await stateOf(run)).theta1.values.filter((_, i) => i % 37 === 36);
    const before = await biases();
    await trainToEnd(run);
    expect(await biases()).toEqual(before);
    expect((await report(run)).accuracy).toBeGreaterThan(0.7);
  });

  test('the rival is the run without pre-training, and changes nothing for the other', async () => {
    const chosen = { ...SMALL, epochs: 2 };
    const [both, alone, random] = await Promise.all(
      [{ rival: true }, { rival: false }, { pretrain: false }].map((more) =>
        trained('dbn', 'mnist-small', { ...chosen, ...more } as Settings),
      ),
    );
    expect(both.metrics.loss).toBe(alone.metrics.loss);
    expect((await stateOf(both.run)).rival_theta1).toEqual((await stateOf(random.run)).theta1);
    expect(both.metrics.rivalAccuracy).toBe(random.metrics.accuracy);
  });

  test.each(['mnist-small', 'blobs'])('unrolling lowers the reconstruction error on %s', async (data) => {
    const [tied, unrolled] = await Promise.all(
      ['none', 'autoencoder'].map((head) => trained('dbn', data, { ...SMALL, head, rival: false })),
    );
    expect(unrolled.metrics.reconstructionError).toBeLessThan(0.9 * tied.metrics.reconstructionError);
  });

  test('balancing finds more of a rare class in a table of real values', async () => {
    const found = async (balance: boolean) => {
      const { run } = await trained('dbn', clouds(1000), { layers: '6', epochs: 15, rival: false, balance });
      return (await run.view('confusion', { count: 0 })).counts[3];
    };
    expect(await found(true)).toBeGreaterThan((await found(false)) + 2);
  });

  test.each([
    [{ head: 'classifier' }, 'dbn.needsLabels'],
    [{ head: 'none', pretrain: false }, 'settings.clash'],
    [{ layers: '8192-8192' }, 'dbn.tooManyWeights'],
  ])('refuses %j', (chosen, key) =>
    expect(openRun('dbn', { ...clouds(20), labels: undefined, classNames: undefined }, chosen)).rejects.toThrow(key),
  );

  test('a row is left out of its own class’s mean', () => {
    // With itself, the row at 4 is nearer to its own mean, 2, than to 6.5. The row at 20 has no class-mates.
    expect(nearestMeanShare(Float32Array.of(0, 4, 6, 7, 20), Int32Array.of(0, 0, 1, 1, 2))).toBe(3 / 5);
  });
});

describe('sparse-dbn', () => {
  test('each penalty quietens both layers', async () => {
    const chosen = { ...SMALL, head: 'none', batch: 10, epochs: 5 };
    const plain = (await trained('sparse-dbn', 'mnist-small', { ...chosen, strength: 0 })).metrics;
    for (const penalty of ['target', 'tanh', 'competitive']) {
      const { metrics } = await trained('sparse-dbn', 'mnist-small', { ...chosen, penalty });
      for (const name of ['activation1', 'activation2']) expect(metrics[name], penalty).toBeLessThan(0.7 * plain[name]);
    }
  });

  test('the label layer learns alone at first, and the batch’s loss never rises', async () => {
    const run = await openRun('sparse-dbn', 'mnist-small', { ...SMALL, labelEpochs: 3, epochs: 8, pretrainEpochs: 6 });
    await run.advance(2 * 6 * 30);
    const { theta1 } = await stateOf(run);
    // The batch is the whole training part, so the loss falls across updates too.
    let last = Infinity;
    for (let update = 0; run.remaining > 0; update++) {
      if (update === 3) expect((await stateOf(run)).theta1).toEqual(theta1);
      const searches = await run.view('lineSearches', {});
      expect(searches).toHaveLength(3);
      for (const { trials, taken } of searches) {
        expect(trials[0].loss).toBeLessThan(last + 1e-5);
        expect(taken.loss).toBeLessThan(trials[0].loss);
        last = taken.loss;
      }
      await run.advance(1);
    }
    expect((await stateOf(run)).theta1).not.toEqual(theta1);
    expect((await report(run)).accuracy).toBeGreaterThan(0.7);
  });
});

describe('dbm', () => {
  test('joint training raises the bound on bars and stripes, which stays below the best likelihood', async () => {
    const run = await openRun('dbm', 'bars-and-stripes');
    await run.advance(run.remaining - run.settings.epochs);
    const pretrained = (await report(run)).logLikelihood;
    await trainToEnd(run);
    const { logLikelihood, logZ } = await report(run);
    expect(logLikelihood).toBeGreaterThan(Math.max(pretrained, -5));
    expect(logLikelihood).toBeLessThan(-Math.log(30));
    const annealed = run.trainer.likelihood!(run.state, run.settings, { rows: 30, quick: true }, 'ais')!;
    expect(Math.abs((await finishJob(annealed.job)).logZ - logZ)).toBeLessThan(0.1);
  });

  test('the CDSDBM is sparser', async () => {
    const chosen = { ...SMALL, batch: 5, pretrainEpochs: 6, epochs: 1, chains: 10 };
    const activation = async (penalty: string) => {
      const run = await openRun('dbm', 'mnist-small', { ...chosen, penalty });
      await trainToEnd(run);
      return (await run.trainer.measure(run.state, run.settings, { rows: 200, quick: true }, 2)).meanActivation;
    };
    expect(await activation('competitive')).toBeLessThan(0.8 * (await activation('none')));
  });
});

describe('the dynamic rate', () => {
  test('keeps close to plain SGD in its race, behind momentum and Nadam', async () => {
    const [{ model, data, chosen, runs }] = experiments;
    const accuracies = [];
    for (const changes of runs)
      accuracies.push((await trained(model, data, { ...chosen, ...changes })).metrics.accuracy);
    const [dynamic, plain, ...faster] = accuracies;
    expect(Math.abs(dynamic - plain)).toBeLessThan(0.03);
    expect(Math.min(...faster)).toBeGreaterThan(dynamic + 0.05);
  });

  test('never rises, and starts afresh in fine-tuning', async () => {
    const run = await openRun('dbn', 'letters', { layers: '6', optimizer: 'dynamic', epochs: 8, head: 'autoencoder' });
    const seen = [];
    for (; run.remaining > 0; await run.advance(1)) seen.push((await run.view('rates', { layer: 0, count: 1 }))!);
    for (const stage of [seen.slice(0, 8), seen.slice(8)]) {
      expect(stage[0]).toMatchObject({ lowest: 1, biases: 1 });
      expect(stage[4].biases).toBeCloseTo(0.594604, 6);
      stage.slice(1).forEach(({ mean }, before) => expect(mean).toBeLessThan(stage[before].mean));
    }
    expect(seen[8].layers).toEqual(['W1', 'WDown1']);
  });
});

test.each([
  ['dbn', { optimizer: 'dynamic', dropout: 0.2 }],
  ['dbn', { optimizer: 'nesterov', head: 'autoencoder' }],
  ['sparse-dbn', { optimizer: 'nadam', penalty: 'competitive' }],
  ['dbm', { layers: '5-4-3', chains: 7, penalty: 'competitive' }],
])('%s with %j goes on exactly from a file saved in any stage', async (model, more) => {
  const chosen = { layers: '5-3', epochs: 2, batch: 16, ...more };
  const data = clouds(50);
  const whole = await openRun(model, data, chosen);
  const files = [];
  for (; whole.remaining > 0; await whole.advance(4)) files.push(writeModelFile(await whole.save('clouds')));
  for (const file of files) {
    const resumed = await openRun(model, data, {}, { saved: readModelFile(file, 'saved.npz') });
    await trainToEnd(resumed);
    expect(await weightsOf(resumed)).toEqual(await weightsOf(whole));
  }
});
