import { readAll, type Matrix } from '../../../kernels/matrix';
import { predict } from '../../../learning/backprop';
import { signedScale } from '../../rbm/views/scales';
import type { State, TrainerContext, ViewMakers } from '../../trainer';
import type { Scale } from '../../views';
import { depthAt } from '../measure';
import { autoencoderOf, oneHot } from '../network';
import type { StackSettings } from '../options';
import { layerName, passUp } from '../stack';

export const dataScale = ({ visible }: StackSettings): Scale => (visible === 'gaussian' ? { diverging: 3 } : 'grey');

/** W₁W₂…Wₗ, a row for each of `count` units of layer `l`: what a unit asks of the data, were the layers beneath linear. */
function projectToData(state: State, l: number, first: number, count: number): Matrix {
  const { device, columns } = state[layerName(l)];
  let rows = oneHot(
    device,
    new Int32Array(count).map((_, i) => first + i),
    columns - 1,
  );
  for (; l >= 0; l--) rows = device.layer(rows, state[layerName(l)], 'down', { kind: 'linear', withoutBias: true });
  return rows;
}

export function stackViews({ test }: TrainerContext<StackSettings>): ViewMakers<StackSettings> {
  return {
    async filters({ state, tick: { settings } }, request) {
      const units = state.theta1.columns - 1;
      const first = request.first < units ? request.first : 0;
      const count = Math.min(request.count, units - first);
      const { weights, hMean } = await readAll({
        weights: projectToData(state, 0, first, count),
        hMean: passUp(state, settings, test.given(0, 1), 1)[1],
      });
      return { first, units, weights, scale: signedScale(weights), activations: hMean.slice(first, first + count) };
    },

    async reconstructions({ state, tick: { settings, stage } }, request) {
      const count = Math.min(request.count, test.rows);
      const data = test.given(0, count);
      const reconstructions = predict(autoencoderOf(state, settings, depthAt(settings, stage)), data);
      return { count, scale: dataScale(settings), ...(await readAll({ data, reconstructions })) };
    },
  };
}
