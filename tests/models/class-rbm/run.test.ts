import { expect, test } from 'vitest';
import { sum } from '../../../src/learning/numbers';
import { confusionOf, predictionsOf } from '../../../src/models/classes';
import { report } from '../../../src/runner/report';
import { openRun } from '../../support/runs';

test('the defaults classify digits, draw a clamped class, and own up to their mistakes', async () => {
  const run = await openRun('class-rbm', 'mnist-small');
  await run.advance(480);
  const { accuracy } = await report(run);
  expect(accuracy).toBeGreaterThan(0.85);

  const { counts, examples } = await run.view('confusion', { count: 3 });
  expect(examples.total / sum(counts)).toBeCloseTo(1 - accuracy, 6);
  const classOf = async (picture: Float32Array) =>
    predictionsOf((await run.view('classPosterior', { values: [...picture] })).posterior, 10)[0];
  const cell = counts.findIndex((count, at) => count > 0 && at % 11 !== 0);
  const opened = await run.view('confusion', { cell, count: 1 });
  expect(await classOf(opened.examples.values)).toBe(cell % 10);

  const { values } = await run.view('classDreams', { sweeps: 3, classes: 10, each: 2, round: 0 });
  let agreed = 0;
  for (let chain = 0; chain < 20; chain++) {
    agreed += Number((await classOf(values.subarray(chain * 784, (chain + 1) * 784))) === chain % 10);
  }
  expect(agreed).toBeGreaterThan(15);
});

test.each([
  ['hybrid', 8],
  ['generative', 6],
  ['discriminative', 4],
])('%s training learns real values, and has %i phases', async (objective, phases) => {
  const run = await openRun('class-rbm', 'blobs', { objective });
  await run.advance(200);
  // Both spots share a half in every other picture, which holds a linear rule to about 0.75.
  expect((await report(run)).accuracy).toBeGreaterThan(0.7);
  expect((await run.view('classUpdate', { phase: 0, unit: 999 })).phases).toBe(phases);
});

test('data without labels, and a batch too large to try, are refused', async () => {
  await expect(openRun('class-rbm', 'tiny')).rejects.toThrow('confusion.needsLabels');
  await expect(openRun('class-rbm', 'letters', { batch: 4096 })).rejects.toThrow('tooManyTrials');
});

test('a row of the confusion matrix is a true class', () => {
  const classified = {
    classes: 2,
    labels: Int32Array.of(0, 0, 1, 0),
    predicted: Int32Array.of(1, 0, 1, 1),
    pick: (rows: number[]) => Float32Array.from(rows, (row) => (row + 1) / 4),
  };
  const { counts, examples } = confusionOf(classified, { cell: 1, count: 5 });
  expect([[...counts], [...examples.values]]).toEqual([
    [1, 2, 0, 1],
    [0.25, 1],
  ]);
});
