import { readAll } from '../../../kernels/matrix';
import { predict } from '../../../learning/backprop';
import { filtersOf } from '../../rbm/views/layers';
import { signedScale } from '../../rbm/views/scales';
import { readShared } from '../../shared-reads';
import type { TrainerContext, ViewMakers } from '../../trainer';
import type { Scale } from '../../views';
import { depthAt } from '../measure';
import { autoencoderOf } from '../network';
import type { StackSettings } from '../options';
import { passUp } from '../stack';

export const dataScale = ({ visible }: StackSettings): Scale => (visible === 'gaussian' ? { diverging: 3 } : 'grey');

export function stackViews({ test }: TrainerContext<StackSettings>): ViewMakers<StackSettings> {
  return {
    async filters({ state, tick: { settings } }, request) {
      const { theta1 } = state;
      const units = theta1.columns - 1;
      const first = request.first < units ? request.first : 0;
      const count = Math.min(request.count, units - first);
      const hMean = passUp(state, settings, test.given(0, 1), 1)[1];
      const [parameters, activations] = await Promise.all([readShared(theta1), readShared(hMean)]);
      const weights = filtersOf(parameters, theta1.columns, first, count);
      return { first, units, weights, scale: signedScale(weights), activations: activations.slice(first, first + count) };
    },

    async reconstructions({ state, tick: { settings, stage } }, request) {
      const count = Math.min(request.count, test.rows);
      const data = test.given(0, count);
      const reconstructions = predict(autoencoderOf(state, settings, depthAt(settings, stage)), data);
      return { count, scale: dataScale(settings), ...(await readAll({ data, reconstructions })) };
    },
  };
}
