import type { TrainerContext, ViewMakers } from '../../trainer';
import type { RbmSettings } from '../spec';
import { rbmSubject } from '../subject';
import type { RbmTrace } from '../update';
import { showChains } from './chains';
import { showGraph } from './graph';
import { layerViews } from './layers';
import { probeViews } from './probes';
import { showUpdate } from './stepper';
import { showUpdateArrays } from './update-arrays';

/** Every view that `rbmPanels` needs. */
export function rbmViews(context: TrainerContext<RbmSettings>): ViewMakers<RbmSettings, RbmTrace> {
  return {
    update: showUpdate,
    updateArrays: showUpdateArrays,
    chains: showChains,
    graph: (moment) => showGraph(context.train, moment),
    ...layerViews(context),
    ...probeViews<RbmSettings, RbmTrace>(context, ({ state, tick }, like) =>
      rbmSubject(state, tick.settings, context.data, like),
    ),
  };
}
