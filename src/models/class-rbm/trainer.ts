import { classGivenVisible, hiddenGivenVisible } from '../../learning/classification';
import { visibleGiven } from '../../learning/rbm';
import { measureAccuracy } from '../classes';
import { reconstructionFigures } from '../reconstruction';
import { someExamples } from '../response';
import type { Trainer, TrainerContext } from '../trainer';
import { classQueries } from './queries';
import type { ClassSettings } from './spec';
import { classRbmOf, startClassRbm, updateClassRbm, type ClassTrace } from './update';
import { classViews } from './views';

export function createTrainer(context: TrainerContext<ClassSettings>): Trainer<ClassSettings, ClassTrace> {
  return {
    start: () => startClassRbm(context),
    update: (state, { v, labels }, tick) => updateClassRbm(state, v, labels()!, tick, context.train.means),
    features: (state, v, settings) => hiddenGivenVisible(classRbmOf(state, settings), v),
    classifies: true,
    async measure(state, settings, reach) {
      const accuracies = await measureAccuracy(context, reach, (v) =>
        classGivenVisible(classRbmOf(state, settings), v),
      );
      const { reconstructionError, meanActivation } = await reconstructionFigures(context.test, reach, (v) => {
        const rbm = classRbmOf(state, settings);
        const hMean = hiddenGivenVisible(rbm, v);
        return { layers: [hMean], back: visibleGiven(rbm, hMean).mean };
      });
      return { ...accuracies, reconstructionError, meanActivation };
    },
    respond(state, settings) {
      const { v, labels } = someExamples(context);
      const rbm = classRbmOf(state, settings);
      const answer = classGivenVisible(rbm, v);
      return { layers: [hiddenGivenVisible(rbm, v), answer], answer, target: labels() };
    },
    queries: ({ state, tick }) => classQueries(() => classRbmOf(state, tick.settings), context.train),
    views: classViews(context),
  };
}
