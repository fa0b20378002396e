import { median } from 'd3';
import { describe, expect, test } from 'vitest';
import { logistic } from '../../src/methods/search/chaotic';
import { suppress } from '../../src/methods/search/clonal';
import { searchesOn } from '../../src/methods/search/contest';
import { costOn, LANDSCAPES } from '../../src/methods/search/landscapes';
import { METHOD_NAMES, OPERATORS, type Operator } from '../../src/methods/search/population';
import { searchThrough } from '../../src/methods/search/search';

const PLAN = { dimensions: 2, size: 20, budget: 1000, seed: 1, off: [] as Operator[] };
const rastrigin = costOn(LANDSCAPES.rastrigin);
/** Its lowest point is in a corner, so that candidates press on the walls. */
const slope = (x: Float64Array) => x[0] - x[x.length - 1];

test('the logistic map', () => {
  [0.36, 0.9216, 0.28901376].reduce((z, next) => (expect(logistic(z)).toBeCloseTo(next, 12), logistic(z)), 0.1);
});

test('each landscape is 0 at its known minimum', () => {
  const { rastrigin, ackley, himmelblau, rosenbrock } = LANDSCAPES;
  for (const cost of [rastrigin.cost(0, 0), ackley.cost(0, 0), himmelblau.cost(3, 2), rosenbrock.cost(1, 1)])
    expect(cost).toBeCloseTo(0, 12);
});

test('suppression drops the worse of a close pair', () => {
  const ranked = [0.5, 0.505, 0.52].map((at, cost) => ({
    x: Float64Array.of(at, at),
    cost,
    origin: 'random' as const,
  }));
  expect(suppress(ranked).map(({ cost }) => cost)).toEqual([0, 2]);
});

test('of 20 antibodies, rank i of the best 10 gets round(10/i) clones, and 10 are new', () => {
  const [first, second] = searchThrough('clonal', PLAN, rastrigin).generations;
  const ranked = first.toSorted((a, b) => a.cost - b.cost);
  const clones = ranked.map(({ x }) => second.filter(({ from }) => from?.[0] === x[0]).length);
  expect(clones.slice(0, 11)).toEqual([10, 5, 3, 3, 2, 2, 1, 1, 1, 1, 0]);
  expect(second.filter(({ from }) => !from)).toHaveLength(10);
});

describe.each(METHOD_NAMES)('%s', (method) => {
  test.each([{ off: [] }, { off: OPERATORS[method] }])(
    'spends its budget inside the box, and its best never rises, without $off',
    ({ off }) => {
      const seen: number[] = [];
      const plan = { dimensions: 5, size: 3, budget: 257, seed: 2, off };
      const { curve, best } = searchThrough(method, plan, (x) => (seen.push(...x), slope(x)));
      expect(seen).toHaveLength(5 * 257);
      expect(seen.every((at) => at >= 0 && at <= 1)).toBe(true);
      expect(curve).toEqual(curve.toSorted((a, b) => b - a));
      expect(slope(best!.x)).toBe(curve[256]);
      expect(searchThrough(method, plan, slope).curve).toEqual(curve);
    },
  );

  test('every operator makes a difference', () => {
    const course = (off: Operator[]) =>
      searchThrough(method, { ...PLAN, off }, costOn(LANDSCAPES.rosenbrock)).generations;
    const whole = course([]);
    expect(
      OPERATORS[method].filter((operator) => JSON.stringify(course([operator])) === JSON.stringify(whole)),
    ).toEqual([]);
  });
});

test('each method beats random search on the many dips', () => {
  const typical = searchesOn('rastrigin').map((searches) => median(searches, ({ best }) => best!.cost)!);
  const chance = typical[METHOD_NAMES.indexOf('random')];
  expect(METHOD_NAMES.filter((_, place) => typical[place] < chance)).toEqual(['swarm', 'clonal', 'chaotic']);
});
