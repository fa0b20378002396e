import type { Run } from './run';

/** Short enough that Pause and the next frame do not wait. */
export const LIVE_SLICE_MS = 10;

/** Makes a run's updates in slices of about one length, each sized by how long the last took. */
export class Slicer {
  private count = 1;

  constructor(private readonly milliseconds: number) {}

  async advance(run: Run, most = Infinity): Promise<void> {
    const count = Math.min(this.count, most, run.remaining);
    const started = performance.now();
    await run.advance(count, this.milliseconds);
    const fitting = Math.round((count * this.milliseconds) / (performance.now() - started + 0.01));
    if (count === this.count || fitting > this.count) this.count = Math.max(Math.min(fitting, 2 * this.count), 1);
  }
}
