// Standard test functions of two variables. The lowest cost of each is 0.

type Range = [low: number, high: number];

export interface Landscape {
  /** Of both variables. Lopsided, so that the middle of the box is no good guess. */
  range: Range;
  cost(x: number, y: number): number;
}

const wave = (x: number) => Math.cos(2 * Math.PI * x);

export const LANDSCAPES = {
  rastrigin: { range: [-4, 6], cost: (x, y) => 20 + x * x + y * y - 10 * (wave(x) + wave(y)) },
  ackley: {
    range: [-7, 3],
    cost: (x, y) =>
      20 * (1 - Math.exp(-0.2 * Math.sqrt((x * x + y * y) / 2))) + Math.E - Math.exp((wave(x) + wave(y)) / 2),
  },
  himmelblau: { range: [-5, 5], cost: (x, y) => (x * x + y - 11) ** 2 + (x + y * y - 7) ** 2 },
  rosenbrock: { range: [-2, 2], cost: (x, y) => (1 - x) ** 2 + 100 * (y - x * x) ** 2 },
} satisfies Record<string, Landscape>;

export type LandscapeName = keyof typeof LANDSCAPES;

/** Its cost at a point of the unit box. */
export const costOn =
  ({ range: [low, high], cost }: Landscape) =>
  (x: ArrayLike<number>) =>
    cost(low + (high - low) * x[0], low + (high - low) * x[1]);
