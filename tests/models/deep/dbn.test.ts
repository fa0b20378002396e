import { describe, expect, test } from 'vitest';
import { tidy } from '../../../src/kernels/matrix';
import { mean } from '../../../src/learning/numbers';
import type { FineTuningTrace } from '../../../src/models/dbn/fine-tune';
import { nearestMeanShares } from '../../../src/models/dbn/views/separation';
import type { Settings } from '../../../src/models/options';
import { report, trainToEnd } from '../../../src/runner/report';
import { grid, layer } from '../../kernels/reference';
import { featuresOf, openRun } from '../../support/runs';
import { clouds, SMALL, stateOf, trained } from './support';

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

  test.each<[string, Settings]>([
    ['dbn', { head: 'classifier' }],
    ['dbn', { head: 'autoencoder' }],
    ['sparse-dbn', { labelEpochs: 2 }],
  ])('a fine-tuned %s with %j dreams as pre-training left it, and says so', async (model, chosen) => {
    const chains = { count: 5, sweeps: 3, temperature: 1, from: 'best', round: 0, chain: 0 } as const;
    const [pretrained, tuned] = await Promise.all(
      [{ head: 'none' }, chosen].map(async (more) => {
        const { run } = await trained(model, 'letters', { layers: '9-5', epochs: 4, ...more });
        return { ...(await run.view('dream', chains)), weights: (await stateOf(run)).theta1 };
      }),
    );
    expect(tuned.weights).not.toEqual(pretrained.weights);
    expect(tuned.pictures).toEqual(pretrained.pictures);
    expect([pretrained.note, tuned.note]).toEqual([undefined, { key: 'dbn.asPretrained' }]);
  });

  test('input dropout zeroes its share of what fine-tuning sees, and scales up the rest', async () => {
    const run = await openRun('dbn', 'bars-and-stripes', { pretrain: false, inputDropout: 0.2, batch: 30 });
    const { trainer, state, settings, plan, place, device } = run;
    const seenWith = (key: number) => {
      const { trace } = trainer.update(state, plan.batchAt(place), {
        stage: 0,
        update: 0,
        epoch: 0,
        settings,
        key,
        record: false,
      });
      return device.read((trace as FineTuningTrace).inputs[0]);
    };
    const batches = await Promise.all(Array.from({ length: 200 }, (_, key) => tidy(() => seenWith(key))));
    expect(new Set(batches.flatMap((batch) => [...batch]))).toEqual(new Set([0, 1.25]));
    expect(mean(batches.map(mean))).toBeCloseTo(0.5, 2);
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
    [{ head: 'generative' }, 'dbn.needsLabels'],
    [{ head: 'none', pretrain: false }, 'settings.clash'],
    [{ layers: '8192-8192' }, 'dbn.tooManyWeights'],
  ])('refuses %j', (chosen, key) =>
    expect(openRun('dbn', { ...clouds(20), labels: undefined, classNames: undefined }, chosen)).rejects.toThrow(key),
  );

  test('a row is left out of its own class’s mean', async () => {
    // With itself, the row at 4 is nearer to its own mean, 2, than to 6.5. The row at 20 has no class-mates.
    const layersOf = async () => [Float32Array.of(0, 4, 6, 7, 20)];
    expect(await nearestMeanShares(Int32Array.of(0, 0, 1, 1, 2), { rows: 5 }, layersOf)).toEqual([3 / 5]);
  });
});
