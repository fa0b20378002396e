import { backPropagationTrainer } from '../dbn/trainer';
import type { TrainerContext } from '../trainer';
import type { Pipeline } from './pipeline';
import type { KpcaSettings } from './spec';
import { pipelineViews } from './views';

export { prepare } from './pipeline';

export function createTrainer(context: TrainerContext<KpcaSettings, Pipeline>) {
  const dbn = backPropagationTrainer(context);
  return { ...dbn, views: { ...dbn.views, ...pipelineViews(context.prepared) } };
}
