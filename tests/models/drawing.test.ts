import { expect, test } from 'vitest';
import { squaredDistance, sum } from '../../src/learning/numbers';
import { predictionsOf } from '../../src/models/classes';
import { withStroke } from '../../src/ui/probes/stroke';
import { openRun } from '../support/runs';

const SIDE = 28;
const FIGURES = {
  7: [
    [0.1, 0],
    [0.9, 0],
    [0.4, 1],
  ],
  1: [
    [0.55, 0],
    [0.45, 1],
  ],
  0: Array.from({ length: 17 }, (_, i) => [
    0.5 + 0.35 * Math.cos((i * Math.PI) / 8),
    0.5 + 0.5 * Math.sin((i * Math.PI) / 8),
  ]),
};

/** With the pad's own pen, in a square of this size and corner. */
function draw(corners: number[][], size: number, left: number, top: number): number[] {
  const points = corners.map(([x, y]) => ({ x: left + size * x, y: top + size * y }));
  let values: Float32Array = new Float32Array(SIDE * SIDE);
  for (let i = 1; i < points.length; i++)
    values = withStroke(values, { width: SIDE, height: SIDE }, points[i - 1], points[i], { ink: 1, size: 1 });
  return [...values];
}

test('a digit is known whether it fills the pad or sits in a corner', async () => {
  const run = await openRun('class-rbm', 'mnist-small');
  await run.advance(480);
  const look = (values: number[]) => run.view('classPosterior', { values, drawn: true });
  for (const [digit, corners] of Object.entries(FIGURES)) {
    const usual = Float32Array.from(draw(corners, 17.5, 5, 5));
    const views = [await look(draw(corners, 25, 1.5, 1.5)), await look(draw(corners, 11, 15, 2))];
    for (const { posterior, framed } of views) {
      expect(predictionsOf(posterior, 10)[0]).toBe(Number(digit));
      expect(Math.abs(sum(framed!) / sum(usual) - 1)).toBeLessThan(0.3);
    }
    expect(squaredDistance(views[0].framed!, views[1].framed!)).toBeLessThan(0.25 * sum(usual));
  }
  expect(sum((await look([])).framed!)).toBe(0);
});

test.for(['letters', 'blobs'])('%s are not framed, so a drawing stays as it is', async (data) => {
  const run = await openRun('class-rbm', data, { hidden: 3 });
  expect((await run.view('classPosterior', { values: [1, 1], drawn: true })).framed).toBeUndefined();
});
