import { backPropagationTrainer } from '../dbn/trainer';
import { withoutGenerating } from '../queries';
import type { TrainerContext } from '../trainer';
import type { Projected } from './prepare';
import type { Pca2dSettings } from './spec';
import { projectionViews } from './views';

export { prepare } from './prepare';

export function createTrainer(context: TrainerContext<Pca2dSettings, Projected>) {
  const dbn = backPropagationTrainer(context);
  const queries: typeof dbn.queries = (at) => withoutGenerating(dbn.queries!(at));
  return { ...dbn, queries, views: { ...dbn.views, ...projectionViews(context.prepared) } };
}
