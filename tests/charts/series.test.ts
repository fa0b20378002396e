import { expect, test } from 'vitest';
import { layOutAxes } from '../../src/charts/axis';
import { extentOf } from '../../src/charts/geometry';
import { seriesPaths } from '../../src/charts/series';

test('an extent ignores what cannot be drawn, and always has a length', () => {
  expect(
    extentOf([
      [NaN, 2],
      [Infinity, -1],
    ]),
  ).toEqual([-1, 2]);
  expect(extentOf([[0, 2, 8]], true)).toEqual([2, 8]);
  expect(extentOf([[-10]])).toEqual([-11, -9]);
  expect(extentOf([])).toEqual([0, 1]);
});

test.each([NaN, Infinity, 0])('%d breaks a curve on a log axis in two', (gap) => {
  const { area } = layOutAxes({ width: 300, height: 200 }, { domain: [0, 4] }, { domain: [1, 10], log: true });
  const { curve } = seriesPaths({ name: 'error', x: [0, 1, 2, 3, 4], y: [1, 2, gap, 4, 5] }, area);
  expect(curve).toMatch(/^(M[\d.,]+L[\d.,]+){2}$/);
});
