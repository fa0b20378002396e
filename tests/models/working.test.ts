import { describe, expect, test } from 'vitest';
import { optimizerOptions } from '../../src/models/common-options';
import type { Narration } from '../../src/models/narration';
import type { Settings } from '../../src/models/options';
import type { Run } from '../../src/runner/run';
import { randomGrid } from '../kernels/reference';
import { numberIn, shown, workThrough } from '../support/pencil';
import { openRun } from '../support/runs';

const [ROWS, VISIBLE, UNIT, LAST] = [13, 11, 2, 99];
const DATA = {
  rows: ROWS,
  columns: VISIBLE,
  values: Float32Array.from(randomGrid(1, ROWS, VISIBLE).flat()),
  labels: Int32Array.from({ length: ROWS }, (_, row) => row % 3),
  classNames: ['a', 'b', 'c'],
  complete: true,
};
const STEPS = { batch: 5, rate: 0.3, momentum: 0.6, decay: 0.02, epochs: 4, schedule: 'cosine' };
const RBM = { ...STEPS, hidden: 5, visible: 'binary', centring: false };
const OPTIMIZERS = optimizerOptions.optimizer.choices;

const termOf = (view: Narration, name: string) =>
  numberIn(new Map(shown(view).flatMap(({ named }) => named)).get(name)!);

async function valueOf({ device, state }: Run, name: string, row: number, column = UNIT) {
  return (await device.read(state[name]))[row * state[name].columns + column];
}

/** To three digits, or to two for a change that float32 holds to no more. */
const expectNear = (value: number, exact: number) =>
  expect(Math.abs(value - exact)).toBeLessThanOrEqual(0.005 * Math.abs(exact) + 5e-6);

/** Makes the update, and holds each pencil's answer against what it did to that row of the unit's column. */
async function expectApplied(run: Run, name: string, answers: [row: number, change: number][]) {
  const read = () => Promise.all(answers.map(([row]) => valueOf(run, name, row)));
  const before = await read();
  await run.advance(1);
  (await read()).forEach((after, place) => expectNear(answers[place][1], after - before[place]));
}

describe.each(OPTIMIZERS)('under %s, a pencil gets the ΔW that is applied', (optimizer) => {
  test.each<Settings>([
    {},
    { centring: true },
    { centring: true, sampler: 'pcd', k: 2, schedule: 'constant' },
    { l1: 0.03, sampler: 'noise', k: 2 },
    { l1: 0.02, decay: 0, centring: true },
    { momentum: 0, decay: 0, schedule: 'constant' },
  ])('to every weight of a unit of an RBM with %j', async (settings) => {
    const run = await openRun('rbm', DATA, { ...RBM, optimizer, ...settings });
    while (run.update < 8) {
      const answers: [number, number][] = [];
      for (let visible = 0; visible < VISIBLE; visible++)
        answers.push([visible, workThrough(shown(await run.view('update', { phase: LAST, unit: UNIT, visible })))]);
      await expectApplied(run, 'theta', answers);
    }
  });

  test.each(
    ['hybrid', 'generative', 'discriminative'].flatMap((objective) =>
      [false, true].map((centring) => ({ objective, centring })),
    ),
  )('in a classification RBM with %j', async (settings) => {
    const run = await openRun('class-rbm', DATA, { ...RBM, generativeWeight: 0.3, optimizer, ...settings });
    while (run.update < 5) {
      const view = await run.view('classUpdate', { phase: LAST, unit: UNIT });
      await expectApplied(run, 'theta', [[view.visible, workThrough(shown(view))]]);
    }
  });

  test.each<[string, Settings]>([
    ['dbn', { visible: 'binary', centring: false }],
    ['dbn', { visible: 'binary', centring: true, inputDropout: 0.2 }],
    ['dbn', { visible: 'gaussian', head: 'autoencoder', binarize: 'none', rate: 0.05 }],
    ['dbm', { penalty: 'competitive' }],
  ])('in each stage of a %s with %j', async (model, settings) => {
    const stack = { ...STEPS, layers: '6-4', pretrainEpochs: 2, epochs: 2, fineRate: 0.07, optimizer };
    const run = await openRun(model, DATA, { ...stack, ...settings });
    while (run.remaining > 0) {
      const { stage, update } = run.place;
      const view = await run.view('stack', { phase: LAST, unit: UNIT });
      const change = workThrough(shown(view));
      // A DBM's layers are put together before its first joint step.
      if (model === 'dbm' && stage === 2 && update === 0) await run.advance(1);
      else await expectApplied(run, `theta${(stage % 2) + 1}`, [[Number(view.caption.values!.input) - 1, change]]);
    }
  });

  test.each<Settings>([
    { centring: true, discriminativeWeight: 2, topSampler: 'pcd' },
    { centring: false, discriminativeWeight: 0, topSampler: 'cd', visible: 'gaussian', rate: 0.05 },
  ])('to the top RBM and to both ways of a generative DBN with %j', async (settings) => {
    const stack = {
      ...STEPS,
      head: 'generative',
      layers: '6-4',
      pretrainEpochs: 1,
      epochs: 2,
      fineRate: 0.2,
      optimizer,
    };
    const run = await openRun('dbn', DATA, { ...stack, visible: 'binary', ...settings });
    await run.advance(3);
    // The one update of the top RBM alone, and then the three of up-down in turn.
    const lastPhases = ['theta1', 'thetaDown1', 'theta2'];
    while (run.remaining > 0) {
      const back = run.place.stage === 1 ? 0 : run.update % 3;
      const { phases } = await run.view('stack', { phase: 0, unit: UNIT });
      const view = await run.view('stack', { phase: phases - 1 - back, unit: UNIT });
      const name = run.place.stage === 1 ? 'theta2' : lastPhases[back];
      await expectApplied(run, name, [[Number(view.caption.values!.input) - 1, workThrough(shown(view))]]);
    }
  });
});

test('the terms are the settings and the weight that their names say', async () => {
  const run = await openRun('rbm', DATA, { ...RBM, optimizer: 'momentum' });
  await run.advance(4);
  const view = await run.view('update', { phase: LAST, unit: UNIT, visible: 7 });
  const expected = {
    'full rate': 0.3,
    schedule: 0.75,
    momentum: 0.6,
    decay: 0.02,
    W: await valueOf(run, 'theta', 7),
    data: view.boxes.dataTerm.values[7],
    model: view.boxes.modelTerm.values[7],
  };
  for (const [name, value] of Object.entries(expected)) expectNear(termOf(view, name), value);
});

test.each(['target', 'tanh', 'competitive'])('a pencil gets the step down the %s penalty', async (penalty) => {
  const run = await openRun('sparse-rbm', DATA, { ...RBM, optimizer: 'sgd', penalty, strength: 0.5, seed: 2 });
  const request = { unit: UNIT, visible: 4 };
  const steps = [];
  while (run.update < 8) {
    const first = workThrough(shown(await run.view('update', { ...request, phase: 8 })));
    const lines = shown(await run.view('update', { ...request, phase: LAST }));
    steps.push(workThrough(lines));
    await expectApplied(run, 'theta', [[4, penalty === 'competitive' ? numberIn(lines[0].result) : first]]);
  }
  expect(Math.min(...steps)).toBeLessThan(0);
});

test.each<[string, Settings]>([
  ['letters', { visible: 'binary' }],
  ['letters', { visible: 'binary', sampler: 'pt', temperatures: 3, k: 2 }],
  ['letters', { visible: 'binary', dropout: 0.5, k: 3 }],
  ['blobs', { visible: 'gaussian', hiddenUnits: 'rectified' }],
  ['paths', { visible: 'softmax' }],
  ['topics', { visible: 'counts' }],
])('on %s with %j, a pencil gets each unit’s mean from its bias and sum', async (data, settings) => {
  for (const optimizer of ['momentum', 'nesterov']) {
    const run = await openRun('rbm', data, { hidden: 5, momentum: 0.5, optimizer, ...settings });
    await run.advance(30);
    let worked = 0;
    for (let phase = 0, phases = 1; phase < phases; phase++) {
      const view = await run.view('update', { phase, unit: UNIT, visible: 1 });
      phases = view.phases;
      if (typeof view.numbers === 'string') continue;
      const up = view.active.startsWith('h');
      expectNear(workThrough(shown(view)), view.boxes[view.active].values[up ? UNIT : 1]);
      if (!view.active.endsWith('Mean')) continue;
      worked++;
      const bias = up ? valueOf(run, 'theta', run.profile.columns) : valueOf(run, 'theta', 1, 5);
      if (optimizer === 'momentum') expectNear(termOf(view, 'bias'), await bias);
    }
    expect(worked).toBeGreaterThanOrEqual(3);
  }
});

test('a classification RBM’s unit adds its bias, its sum and its label’s weight', async () => {
  const settings = { ...STEPS, hidden: 5, optimizer: 'nesterov', objective: 'generative', labelCopies: 2 };
  const run = await openRun('class-rbm', DATA, settings);
  await run.advance(7);
  for (const [phase, box] of [
    [1, 'h0Mean'],
    [4, 'hMean'],
  ] as const) {
    const view = await run.view('classUpdate', { phase, unit: UNIT });
    expectNear(workThrough(shown(view)), view.boxes[box]!.values[UNIT]);
  }
});
