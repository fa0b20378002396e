import type { Steps } from '../methods/steps';
import type { State } from '../models/trainer';

/** Before this, a progress bar would only flicker. */
const WORTH_SHOWING_MS = 500;

/** An update that is worked out over many slices. */
export class LongUpdate {
  private share = 0;
  private spentMs = 0;

  constructor(private readonly steps: Steps<() => State>) {}

  get progress(): number | undefined {
    return this.spentMs > WORTH_SHOWING_MS ? this.share : undefined;
  }

  /** Gives what makes the next state, or nothing if the time is up first. */
  workUntil(deadline: number): (() => State) | undefined {
    const started = performance.now();
    do {
      const step = this.steps.next();
      if (step.done) return step.value;
      this.share = step.value;
    } while (performance.now() < deadline);
    this.spentMs += performance.now() - started;
    return undefined;
  }

  abandon(): void {
    this.steps.return(undefined as never);
  }
}
