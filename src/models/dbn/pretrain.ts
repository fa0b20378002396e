import type { Matrix } from '../../kernels/matrix';
import { subkey } from '../../kernels/random';
import { scalesItsSteps } from '../common-options';
import { PLAIN_RBM } from '../plain-rbm';
import type { RbmSettings } from '../rbm/spec';
import type { RbmTrace } from '../rbm/update';
import type { State, Tick, Update } from '../trainer';
import type { StackSettings } from './options';
import { layerName } from './stack';

/** Unbounded units blow up at the rate that suits binary ones, unless the optimizer scales its own steps. */
const GAUSSIAN_SHARE_OF_RATE = 0.1;

/** What the RBM of layer `l` is trained with. A stack's dropout is for fine-tuning alone. */
export function rbmSettingsOf(settings: StackSettings, l: number): RbmSettings {
  const visible = l === 0 ? settings.visible : 'binary';
  const slowed = visible === 'gaussian' && !scalesItsSteps(settings.optimizer);
  return {
    ...PLAIN_RBM,
    ...settings,
    visible,
    dropout: 0,
    rate: settings.rate * (slowed ? GAUSSIAN_SHARE_OF_RATE : 1),
  };
}

/** One update of a lone RBM, whose parameters are `theta`. */
export type LayerRule<S> = (state: State, v: Matrix, tick: Tick<S & RbmSettings>) => Update<RbmTrace>;

export interface PretrainingTrace {
  kind: 'pretraining';
  /** v, then the probabilities of each frozen layer. The last is the data of the RBM that learns, and may be sampled. */
  below: Matrix[];
  rbm: RbmTrace;
}

/** Stage l trains RBM l on the last of `layers`, which is what the frozen layers beneath it make of the batch. */
export function pretrain<S extends StackSettings>(
  state: State,
  layers: Matrix[],
  tick: Tick<S>,
  rule: LayerRule<S>,
): Update<PretrainingTrace> {
  const { stage: l, settings } = tick;
  const lone = { ...tick, settings: { ...settings, ...rbmSettingsOf(settings, l) } };
  // Probabilities vary less than the bits that the RBM reconstructs, and that gap wears its weights down.
  const sampled = l > 0 && settings.passUp === 'samples';
  const below = sampled
    ? layers.with(l, layers[l].device.sample(layers[l], 'bernoulli', subkey(tick.key, -3)))
    : layers;
  const learnt = rule({ ...state, theta: state[layerName(l)] }, below[l], lone);
  const { theta, ...carried } = learnt.state;
  return {
    state: { ...state, ...carried, [layerName(l)]: theta },
    trace: { kind: 'pretraining', below, rbm: learnt.trace },
  };
}
