import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitGrid, tileAt, tileRect } from '../../src/charts/grid';

test('the grid follows the shape of its box', () => {
  expect(fitGrid({ width: 400, height: 400 }, { count: 64, aspect: 1 }).columns).toBe(8);
  expect(fitGrid({ width: 800, height: 200 }, { count: 64, aspect: 1 }).columns).toBe(16);
  expect(fitGrid({ width: 800, height: 200 }, { count: 64, aspect: 1, columns: 4 }).columns).toBe(4);
});

test('tiles fit their box, and each is found where it is drawn', () => {
  const side = fc.integer({ min: 150, max: 900 });
  const request = fc.record({
    count: fc.integer({ min: 1, max: 1024 }),
    aspect: fc.constantFrom(0.7, 1, 1.6),
    bars: fc.boolean(),
  });
  fc.assert(
    fc.property(side, side, request, (width, height, wanted) => {
      const grid = fitGrid({ width, height }, wanted);
      expect(grid.width).toBeLessThanOrEqual(width);
      expect(grid.height).toBeLessThanOrEqual(height);
      expect(tileAt(grid, tileRect(grid, wanted.count - 1))).toBe(wanted.count - 1);
      expect(tileAt(grid, tileRect(grid, wanted.count))).toBeUndefined();
    }),
  );
});
