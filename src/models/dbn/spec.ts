import type { ModelSpec } from '../spec';
import { isLarge, suggestForDbn } from './defaults';
import { checkDbn, dbnOptions, dbnScaling, dbnStages, type DbnSettings } from './options';
import { dbnPanels } from './panels';

export const spec: ModelSpec<DbnSettings> = {
  id: 'dbn',
  order: 50,
  options: dbnOptions,
  data: 'mnist-small',
  equations: [
    { name: 'equations.up', tex: String.raw`a_l = \sigma(c_l + W_l^\top a_{l-1}), \quad a_0 = v` },
    {
      name: 'dbn.equations.pretraining',
      tex: String.raw`\Delta W_l \propto \langle a_{l-1} h^\top \rangle_\text{data} - \langle a_{l-1} h^\top \rangle_\text{model}`,
    },
    { name: 'dbn.equations.outputError', tex: String.raw`\delta_\text{out} = \hat y - y` },
    { name: 'dbn.equations.back', tex: String.raw`\delta_l = (W_{l+1} \delta_{l+1}) \odot a_l \odot (1 - a_l)` },
    { name: 'dbn.fineTuning', tex: String.raw`\Delta W_l \propto -\langle a_{l-1} \delta_l^\top \rangle` },
  ],
  panels: dbnPanels,
  suggest: (settings, data) => ({ ...suggestForDbn(settings, data), rival: !isLarge(data) }),
  check: checkDbn,
  scaling: dbnScaling,
  stages: dbnStages,
};
