import { tidy } from '../kernels/matrix';
import type { Part } from './trainer';

const SLICE_ROWS = 512;

/** How much of a part to look at. */
export interface Reach {
  /** The most rows. */
  rows: number;
  /** Awaited between slices, one at a time and outside `tidy`, so that a live run can do other work there. */
  pause?(): Promise<void>;
}

export const EVERY_ROW: Reach = { rows: Infinity };

/** Runs `work` in `tidy` on the first `most` rows of a part, a slice at a time. */
export async function overSlices<T>(
  part: Part,
  most: number,
  work: (first: number, count: number) => Promise<T>,
): Promise<T[]> {
  const rows = Math.min(part.rows, most);
  const results: T[] = [];
  for (let first = 0; first < rows; first += SLICE_ROWS) {
    results.push(await tidy(() => work(first, Math.min(SLICE_ROWS, rows - first))));
  }
  return results;
}

/** The mean over rows of each figure that `work` gives as a mean over its slice. */
export async function meanOverSlices<Name extends string>(
  part: Part,
  most: number,
  work: (first: number, count: number) => Promise<Record<Name, number>>,
): Promise<Record<Name, number>> {
  const means: Record<string, number> = {};
  await overSlices(part, most, async (first, count) => {
    for (const [name, value] of Object.entries<number>(await work(first, count))) {
      means[name] = (means[name] ?? 0) + (value * count) / Math.min(part.rows, most);
    }
  });
  return means;
}
