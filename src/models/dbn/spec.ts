import type { ModelSpec } from '../spec';
import { isLarge, suggestBeliefs, suggestForDbn } from './defaults';
import {
  backPropagates,
  generates,
  checkBeliefs,
  beliefOptions,
  dbnScaling,
  dbnStages,
  type BeliefSettings,
} from './options';
import { dbnPanels } from './panels';

const only = (when: typeof generates, equations: ModelSpec['equations']) =>
  equations.map((each) => ({ ...each, when }));

export const spec: ModelSpec<BeliefSettings> = {
  id: 'dbn',
  order: 50,
  options: beliefOptions,
  data: 'mnist-small',
  equations: [
    { name: 'equations.up', tex: String.raw`a_l = \sigma(c_l + W_l^\top a_{l-1}), \quad a_0 = v` },
    {
      name: 'dbn.equations.pretraining',
      tex: String.raw`\Delta W_l \propto \langle a_{l-1} h^\top \rangle_\text{data} - \langle a_{l-1} h^\top \rangle_\text{model}`,
    },
    ...only(backPropagates, [
      { name: 'dbn.equations.outputError', tex: String.raw`\delta_\text{out} = \hat y - y` },
      { name: 'dbn.equations.back', tex: String.raw`\delta_l = (W_{l+1} \delta_{l+1}) \odot a_l \odot (1 - a_l)` },
      { name: 'dbn.fineTuning', tex: String.raw`\Delta W_l \propto -\langle a_{l-1} \delta_l^\top \rangle` },
    ]),
    ...only(generates, [
      { name: 'dbn.equations.top', tex: String.raw`\max\; \ln p(h, y) + \lambda \ln p(y \mid h)` },
      {
        name: 'dbn.equations.wake',
        tex: String.raw`\Delta G_l \propto \langle (h_{l-1} - \sigma(b_l + G_l h_l))\, h_l^\top \rangle`,
      },
      {
        name: 'dbn.equations.sleep',
        tex: String.raw`\Delta R_l \propto \langle h'_{l-1} (h'_l - \sigma(c_l + R_l^\top h'_{l-1}))^\top \rangle`,
      },
    ]),
  ],
  panels: dbnPanels,
  suggest: (settings, data) => ({
    ...suggestForDbn(settings, data),
    rival: !isLarge(data),
    ...(generates(settings) && suggestBeliefs(settings, data)),
  }),
  check: checkBeliefs,
  scaling: dbnScaling,
  stages: dbnStages,
};
