import { tidy } from '../../kernels/matrix';
import { areaUnder, equalErrorRate, ratesAt } from '../../methods/verification';
import { depthAt } from '../dbn/measure';
import { createTrainer as createDbn } from '../dbn/trainer';
import type { DbnTrace } from '../dbn/network-trainer';
import type { Trainer, TrainerContext } from '../trainer';
import { judgeOf } from './judge';
import type { Faces } from './pipeline';
import type { FaceSettings } from './spec';
import { faceViews } from './views';

export { prepare } from './pipeline';

export function createTrainer(context: TrainerContext<FaceSettings, Faces>): Trainer<FaceSettings, DbnTrace> {
  const dbn = createDbn(context);
  const judge = judgeOf(context);
  return {
    ...dbn,
    async measure(state, settings, effort, stage) {
      const { test, pixels, input, validation } = await tidy(() => judge(state, settings, depthAt(settings, stage)));
      return {
        auc: areaUnder(test.roc),
        eer: equalErrorRate(test.roc),
        ...(validation && {
          ...ratesAt(test.scores, test.isGenuine, validation.threshold),
          validationAuc: areaUnder(validation.roc),
        }),
        inputAuc: areaUnder(input.roc),
        inputEer: equalErrorRate(input.roc),
        pixelAuc: areaUnder(pixels.roc),
        pixelEer: equalErrorRate(pixels.roc),
        ...(await dbn.measure(state, settings, effort, stage)),
      };
    },
    views: { ...dbn.views, ...faceViews(context.prepared, judge) },
  };
}
