import type { ImageShape } from '../data/dataset';
import type { Metrics } from '../models/trainer';
import type { Scale } from '../models/views';
import type { Run } from './run';

const TILES = 12;
const QUICK = { rows: 128, quick: true };
/** Of a run's time. */
const SHARE_FOR_LOOKING = 0.03;

export interface Thumbnail {
  of: 'filters' | 'reconstructions';
  values: Float32Array;
  count: number;
  image?: ImageShape;
  scale: Scale;
}

/** A look at a run under way. */
export interface Glimpse {
  share: number;
  /** On a part of the held-out data. */
  metrics?: Metrics;
  thumbnail?: Thumbnail;
}

async function thumbnailOf(run: Run): Promise<Thumbnail | undefined> {
  const { image } = run.profile;
  if (run.trainer.views.filters) {
    const { weights, activations, scale } = await run.view('filters', { first: 0, count: TILES });
    return { of: 'filters', values: weights, count: activations.length, image, scale };
  }
  if (!run.trainer.views.reconstructions) return undefined;
  const { reconstructions, count, scale } = await run.view('reconstructions', { count: TILES });
  return { of: 'reconstructions', values: reconstructions, count, image, scale };
}

/** Tells of every slice of one run, and adds a picture and metrics as often as they cost little. */
export function glimpser(pictured: boolean, tell: (glimpse: Glimpse) => unknown) {
  let due = 0;
  return async (share: number, run: Run): Promise<void> => {
    const started = performance.now();
    // The last is waited for, so that it arrives before the run's outcome does.
    if (share === 1) return void (await tell({ share, thumbnail: pictured ? await thumbnailOf(run) : undefined }));
    if (!pictured || started < due) return void tell({ share });
    const metrics = await run.measure(QUICK);
    tell({ share, metrics, thumbnail: await thumbnailOf(run) });
    due = started + (performance.now() - started) / SHARE_FOR_LOOKING;
  };
}
