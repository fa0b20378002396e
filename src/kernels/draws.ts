import { uniform } from './random';

/** One stream of random numbers taken in turn, for work that cannot know beforehand how many it needs. */
export class Draws {
  private index = 0;
  private spare?: number;

  constructor(private readonly key: number) {}

  uniform(): number {
    return uniform(this.key, this.index++);
  }

  /** Marsaglia's polar method, which makes two at a time. */
  normal(): number {
    const { spare } = this;
    this.spare = undefined;
    if (spare !== undefined) return spare;
    for (;;) {
      const x = 2 * this.uniform() - 1;
      const y = 2 * this.uniform() - 1;
      const square = x * x + y * y;
      if (square >= 1) continue;
      const scale = Math.sqrt((-2 * Math.log(square)) / square);
      this.spare = y * scale;
      return x * scale;
    }
  }
}
