import { expect, test } from 'vitest';
import { sum } from '../../../src/learning/numbers';
import { withStroke } from '../../../src/ui/probes/stroke';

const PEN = { ink: 1, size: 1 } as const;

test('a stroke is as wide as MNIST’s, with grey edges, and can be erased', () => {
  const image = { width: 28, height: 28 };
  const line = [
    { x: 14, y: 4 },
    { x: 14, y: 24 },
  ] as const;
  const drawn = withStroke(new Float32Array(784), image, ...line, PEN);
  const row = drawn.subarray(14 * 28, 15 * 28);
  expect(sum(row)).toBeCloseTo(2.7, 5);
  expect(row.filter((value) => value > 0 && value < 1)).toHaveLength(2);
  expect(sum(withStroke(drawn, image, ...line, { ink: 0, size: 2 }))).toBe(0);
});

test('on a coarse picture it fills whole cells, and may leave the picture', () => {
  const drawn = withStroke(new Float32Array(6), { width: 3, height: 2 }, { x: 1.9, y: 1.1 }, { x: 9, y: 1.9 }, PEN);
  expect([...drawn]).toEqual([0, 0, 0, 0, 1, 1]);
});
