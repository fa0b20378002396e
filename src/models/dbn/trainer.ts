import { updateRbm } from '../rbm/update';
import type { Trainer, TrainerContext } from '../trainer';
import { backPropagate } from './fine-tune';
import { generativeTrainer } from './generative/trainer';
import { measureDbn } from './measure';
import { networkTrainer, type DbnTrace } from './network-trainer';
import { generates, type BeliefSettings, type DbnSettings } from './options';
import { backPropagateBoth, rivalFigures, rivalOf } from './rival';

export const createTrainer = (context: TrainerContext<BeliefSettings>) =>
  generates(context.settings) ? generativeTrainer(context) : backPropagationTrainer(context);

export function backPropagationTrainer(context: TrainerContext<DbnSettings>): Trainer<DbnSettings, DbnTrace> {
  const { rival, pretrain } = context.settings;
  const trainer = networkTrainer(context, updateRbm, rival && pretrain ? backPropagateBoth(context) : backPropagate);
  const heldOutAlone = { train: context.test, test: context.test };
  return {
    ...trainer,
    async measure(state, ...given) {
      const other = rivalOf(state);
      return {
        ...(await trainer.measure(state, ...given)),
        ...(other && rivalFigures(await measureDbn(heldOutAlone, other, ...given))),
      };
    },
  };
}
