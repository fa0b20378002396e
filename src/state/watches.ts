import type { Frame, ViewOrder } from '../runner/session';

export interface Watch extends Omit<ViewOrder, 'has' | 'optional'> {
  /** It moves by itself, as a Gibbs chain does, so every frame brings a new one. */
  animated?: boolean;
  /** A costly view may lag this many milliseconds behind a run. */
  lag?: number;
}

/** Flat out, a costly view takes its time from training, so it lags this many times as far. */
const LAG_FLAT_OUT = 3;

type Results = Record<string, Frame['views'][number]>;

/** The views that are on screen: only those are worked out, and only when they may have changed. */
export class Watches {
  private readonly entries = new Map<string, Watch & { has?: string; askedAt?: number }>();

  constructor(private readonly onChange: () => void) {}

  get animated(): boolean {
    return [...this.entries.values()].some(({ animated }) => animated);
  }

  add(id: string, watch: Watch): () => void {
    this.entries.set(id, { ...watch });
    this.onChange();
    return () => this.entries.delete(id);
  }

  /** What to ask of the next frame, and how to merge its answers with the views in hand. */
  due(flatOut: boolean): { orders: ViewOrder[]; accept(frame: Frame, earlier: Results): Results } {
    const now = performance.now();
    const asked = [...this.entries].filter(
      ([, { lag = 0, animated, askedAt = -Infinity }]) =>
        now - askedAt >= (flatOut && !animated ? LAG_FLAT_OUT * lag : lag),
    );
    return {
      orders: asked.map(([, { name, request, has, animated, lag }]) => ({
        name,
        request,
        has: animated ? undefined : has,
        optional: flatOut && lag !== undefined && has !== undefined,
      })),
      accept: (frame, earlier) => {
        const results = Object.fromEntries([...this.entries.keys()].map((id) => [id, earlier[id]]));
        // A new run has no views yet, so none may lag.
        if (frame.info) for (const entry of this.entries.values()) entry.askedAt = entry.has = undefined;
        asked.forEach(([id, entry], i) => {
          if (!frame.views[i]) return;
          results[id] = frame.views[i];
          Object.assign(entry, { has: frame.revision, askedAt: now });
        });
        return results;
      },
    };
  }
}
