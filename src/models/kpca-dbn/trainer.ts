import { backPropagationTrainer } from '../dbn/trainer';
import { withoutGenerating } from '../queries';
import type { TrainerContext } from '../trainer';
import type { Pipeline } from './pipeline';
import type { KpcaSettings } from './spec';
import { pipelineViews } from './views';

export { prepare } from './pipeline';

export function createTrainer(context: TrainerContext<KpcaSettings, Pipeline>) {
  const dbn = backPropagationTrainer(context);
  const queries: typeof dbn.queries = (at) => withoutGenerating(dbn.queries!(at));
  return { ...dbn, queries, views: { ...dbn.views, ...pipelineViews(context.prepared) } };
}
