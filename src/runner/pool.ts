import type { Remote } from 'comlink';

/** A worker or a thread that has called comlink's `expose` on an `Api`. */
export interface Hand<Api> {
  api: Remote<Api>;
  /** Rejects if it dies, as no call to it would then be answered. */
  lost: Promise<never>;
  stop(): void;
}

/** What every unfinished task of a closed pool rejects with. */
export class Cancelled extends Error {}

/** Runs tasks in the order given, one at a time in each of up to `size` workers, which start when first needed. */
export class Pool<Api> {
  private readonly hands = new Set<Hand<Api>>();
  private readonly idle: Hand<Api>[] = [];
  private readonly waiting: (() => void)[] = [];
  private readonly unfinished = new Set<(reason: Cancelled) => void>();
  private closed = false;

  constructor(
    private readonly hire: () => Hand<Api>,
    readonly size: number,
  ) {}

  run<Result>(task: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    if (this.closed) return Promise.reject(new Cancelled());
    return new Promise((resolve, reject) => {
      this.unfinished.add(reject);
      this.waiting.push(() => {
        void this.work(task)
          .then(resolve, reject)
          .finally(() => this.unfinished.delete(reject));
      });
      this.dispatch();
    });
  }

  /** Stops every worker at once, in the middle of its task. This is also how to cancel. */
  close(): void {
    this.closed = true;
    this.waiting.length = 0;
    for (const hand of this.hands) hand.stop();
    for (const reject of this.unfinished) reject(new Cancelled());
  }

  private dispatch(): void {
    if (this.idle.length > 0 || this.hands.size < this.size) this.waiting.shift()?.();
  }

  private async work<Result>(task: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    const hand = this.idle.pop() ?? this.add(this.hire());
    try {
      return await Promise.race([task(hand.api), hand.lost]);
    } finally {
      if (this.hands.has(hand)) this.idle.push(hand);
      this.dispatch();
    }
  }

  private add(hand: Hand<Api>): Hand<Api> {
    this.hands.add(hand);
    hand.lost.catch(() => {
      hand.stop();
      this.hands.delete(hand);
      if (this.idle.includes(hand)) this.idle.splice(this.idle.indexOf(hand), 1);
    });
    return hand;
  }
}
