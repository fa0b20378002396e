import { expect, test } from 'vitest';
import { logisticRegression, probeAccuracy, type Labelled } from '../../src/methods/classifiers/logistic';
import { finish } from '../../src/methods/steps';

/** Overlapping classes, in columns of unlike scales. */
function examples(first: number, rows: number, columns: number, classes: number): Labelled {
  const values = Float64Array.from({ length: rows * columns }, (_, at) => {
    const [i, j] = [first + Math.floor(at / columns), at % columns];
    return (Math.sin((i + 1) * (j + 2) * 1.7 + j) + 0.6 * Math.cos((i % classes) * (j + 1))) * (1 + (j % 5) * 10) + j;
  });
  return { rows, columns, values, labels: Int32Array.from({ length: rows }, (_, i) => (first + i) % classes) };
}

// From scikit-learn 1.9.1: StandardScaler, then LogisticRegression(tol=1e-10).predict_proba of the next two rows.
test.each([
  [41, 5, 3, [0.05392, 0.08922, 0.85687, 0.78001, 0.2092, 0.01078]],
  [23, 3, 2, [0.34204, 0.65796, 0.94943, 0.05057]],
  [17, 301, 4, [0.00828, 0.9488, 0.03078, 0.01214, 0.01334, 0.05964, 0.90675, 0.02027]],
])('%i rows of %i columns in %i classes give scikit-learn’s probabilities', (rows, columns, classes, expected) => {
  const [train, asked] = [examples(0, rows, columns, classes), examples(rows, 2, columns, classes)];
  const { values } = finish(logisticRegression(train, asked)).probabilities;
  expected.forEach((probability, at) => expect(values[at]).toBeCloseTo(probability, 3));
});

test('constant columns, missing values, absent classes and unlabelled rows do no harm', () => {
  const part = (list: number[][], labels: number[]): Labelled => ({
    rows: list.length,
    columns: 3,
    values: Float32Array.from(list.flatMap(([x, y]) => [x, y, 0.1])),
    labels: Int32Array.from(labels),
  });
  const [low, high] = [
    [0, NaN],
    [5, 1],
  ];
  const train = part([low, high, low, high, [900, 7]], [4, 1, 4, 1, -1]);
  expect(finish(probeAccuracy(train, part([low, high, low, high, low], [4, 1, 4, 0, -1])))).toBe(0.75);
  expect(finish(probeAccuracy(part([low], [2]), part([low, high], [2, 1])))).toBe(0.5);
});
