// Tables with planted classes. Each has a large test part of its own, so that few rows do not mean a noisy figure.

import { randomGamma, randomLcg, randomNormal } from 'd3-random';
import type { Dataset } from '../../../src/data/dataset';
import { times } from '../../../src/data/datasets/pictures';
import { dot, sigmoid, sum } from '../../../src/learning/numbers';

const TEST_ROWS = 1000;

function drawsOf(seed: number) {
  const uniform = randomLcg(seed);
  const normal = randomNormal.source(uniform)();
  return {
    uniform,
    normal,
    gamma: (shape: number) => randomGamma.source(uniform)(shape)(),
    below: (count: number) => Math.floor(count * uniform()),
    normals: (count: number, spread = 1) => times(count, () => spread * normal()),
  };
}

type Draws = ReturnType<typeof drawsOf>;
type Example = [values: number[], label: number];

/** `plant` makes up the classes, and gives what draws one example. */
const table = (rows: number, classes: number, plant: (draws: Draws) => () => Example) => (): Dataset => {
  const draw = plant(drawsOf(rows + classes));
  const part = (rows: number) => {
    const examples = times(rows, draw);
    const values = new Float32Array(rows * examples[0][0].length);
    examples.forEach(([row], i) => values.set(row, i * row.length));
    return { rows, values, labels: Int32Array.from(examples, ([, label]) => label) };
  };
  const train = part(rows);
  return { ...train, columns: train.values.length / rows, classNames: times(classes, String), test: part(TEST_ROWS) };
};

/** Each class has a centre, and `show` makes a value of the centre's coordinate. */
const clusters = (
  [rows, columns, classes]: number[],
  spread: number,
  show: (centre: number, column: number, draws: Draws) => number,
) =>
  table(rows, classes, (draws) => {
    const centres = times(classes, () => draws.normals(columns, spread));
    return () => {
      const label = draws.below(classes);
      return [centres[label].map((centre, column) => show(centre, column, draws)), label];
    };
  });

export const slope = table(300, 2, ({ uniform }) => () => {
  const [x, y] = times(2, () => 0.2 + 0.5 * uniform());
  return [[x, y], Number(x + 2 * y > 1.35)];
});

export const handful = clusters([30, 12, 3], 0.7, (centre, _, { normal }) => centre + normal());

export const skewed = clusters(
  [800, 30, 4],
  0.4,
  (centre, column, { normal }) => 10 ** ((column % 9) - 3) * Math.exp(centre + normal()),
);

export const sparseBits = clusters([1500, 2000, 6], 0.75, (centre, _, { uniform }) =>
  Number(uniform() < sigmoid(centre - 4.5)),
);

export const denseBits = clusters([600, 300, 5], 0.45, (centre, _, { uniform }) =>
  Number(uniform() < sigmoid(centre + 2)),
);

export const genes = clusters([90, 5000, 3], 0.45, (centre, column, { normal }) =>
  column % 20 === 0 ? 8 + centre + normal() : 8 + normal(),
);

export const alphabet = clusters([4000, 16, 26], 1, (centre, _, { normal }) => Math.round(8 + 2 * (centre + normal())));

export const needles = clusters([400, 150, 2], 1, (centre, column, { normal }) => normal() + (column < 5 ? centre : 0));

export const noisy = clusters([150, 40, 2], 0.2, (centre, _, { normal }) => centre + normal());

export const unbalanced = table(30_000, 3, ({ uniform, normals, normal }) => {
  const centres = times(3, () => normals(20, 0.5));
  return () => {
    const draw = uniform();
    const label = Number(draw > 0.85) + Number(draw > 0.97);
    return [centres[label].map((centre) => centre + normal()), label];
  };
});

/** Curves whose height and tilt vary far more than the small peak that tells the class. */
export const spectra = table(400, 3, ({ below, normal, normals }) => () => {
  const [label, [height, tilt]] = [below(3), normals(2)];
  const peak = (at: number) => 0.3 * Math.exp(-(((at - 20 - 10 * label) / 4) ** 2));
  return [times(60, (at) => 5 + height + (tilt * at) / 60 + peak(at) + 0.2 * normal()), label];
});

/** Twelve questions with four answers each, one-hot, answered at random. The class is a noisy score of the answers. */
export const survey = table(700, 2, ({ below, normal, normals }) => {
  const scores = normals(48);
  return () => {
    const row = times(12, () => below(4)).flatMap((answer) => times(4, (choice) => Number(choice === answer)));
    return [row, Number(dot(row, scores) + normal() > sum(scores) / 4)];
  };
});

export const shares = table(250, 4, ({ below, gamma, normals }) => {
  const tastes = times(4, () => normals(25, 0.4).map(Math.exp));
  return () => {
    const label = below(4);
    const amounts = tastes[label].map(gamma);
    return [amounts.map((amount) => amount / sum(amounts)), label];
  };
});
