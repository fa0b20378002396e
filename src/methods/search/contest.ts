import { costOn, LANDSCAPES, type LandscapeName } from './landscapes';
import { METHOD_NAMES, type Operator } from './population';
import { searchThrough, type Search } from './search';

export const BUDGET = 1000;
/** One search may be lucky, so methods are compared over this many seeds. */
export const SEEDS = 15;

/** Whole searches on a landscape: for each of `METHOD_NAMES`, one for each seed from `seed` on. */
export function searchesOn(name: LandscapeName, { size = 20, seed = 1, off = [] as Operator[] } = {}): Search[][] {
  const [cost, plan] = [costOn(LANDSCAPES[name]), { dimensions: 2, size, budget: BUDGET, off }];
  return METHOD_NAMES.map((method) =>
    Array.from({ length: SEEDS }, (_, i) => searchThrough(method, { ...plan, seed: seed + i }, cost)),
  );
}
