import type { TrainerContext, ViewMakers } from '../../trainer';
import { usableRbm } from '../assemble';
import type { RbmSettings } from '../spec';
import type { RbmTrace } from '../update';
import { showChains } from './chains';
import { showGraph } from './graph';
import { layerViews } from './layers';
import { probeViews } from './probes';
import { visibleScale } from './scales';
import { showUpdate } from './stepper';

/** Every view that `rbmPanels` needs. */
export function rbmViews(context: TrainerContext<RbmSettings>): ViewMakers<RbmSettings, RbmTrace> {
  return {
    update: showUpdate,
    chains: showChains,
    graph: (moment) => showGraph(context.train, moment),
    ...layerViews(context),
    ...probeViews<RbmSettings, RbmTrace>(context, ({ state, tick: { settings } }, like) => ({
      rbm: usableRbm(state.theta, settings, like),
      scale: (values) => visibleScale(settings, values),
    })),
  };
}
