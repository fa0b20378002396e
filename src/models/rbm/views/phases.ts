// The phases of one update, and what each is captioned with.

import type { BoxName } from '../../views';
import { changeFormula } from '../../working/step';
import type { RbmSettings } from '../spec';

export type PhaseKind =
  | 'data'
  | 'hiddenMean'
  | 'hiddenSample'
  | 'carried'
  | 'noise'
  | 'visibleMean'
  | 'visibleSample'
  | 'swap'
  | 'dataTerm'
  | 'modelTerm'
  | 'change';

export interface Phase {
  kind: PhaseKind;
  box: BoxName;
  /** The sweep whose pictures the diagram shows. */
  t: number;
}

export const startsFromData = ({ sampler }: RbmSettings) => sampler === 'cd' || sampler === 'online';

const firstStatesOf = (settings: RbmSettings) =>
  startsFromData(settings) ? 'hiddenSample' : settings.sampler === 'noise' ? 'noise' : 'carried';

export function phasesOf(settings: RbmSettings): Phase[] {
  const last = settings.k - 1;
  const sweep = (_: unknown, t: number): Phase[] => [
    { kind: t > 0 ? 'hiddenSample' : firstStatesOf(settings), box: 'hSample', t },
    { kind: 'visibleMean', box: 'vMean', t },
    { kind: 'visibleSample', box: 'vSample', t },
    { kind: 'hiddenMean', box: 'hMean', t },
  ];
  return [
    { kind: 'data', box: 'v0', t: 0 },
    { kind: 'hiddenMean', box: 'h0Mean', t: 0 },
    ...Array.from({ length: settings.k }, sweep).flat(),
    ...(settings.sampler === 'pt' ? [{ kind: 'swap', box: 'vSample', t: last } as const] : []),
    { kind: 'dataTerm', box: 'dataTerm', t: last },
    { kind: 'modelTerm', box: 'modelTerm', t: last },
    { kind: 'change', box: 'change', t: last },
  ];
}

const UP = String.raw`c_j + \textstyle\sum_i v_i W_{ij}`;
const DOWN = String.raw`b_i + \textstyle\sum_j W_{ij} h_j`;

const VISIBLE_MEAN = {
  binary: String.raw`p(v_i{=}1 \mid h) = \sigma(${DOWN})`,
  gaussian: String.raw`\mu_i = ${DOWN}`,
  softmax: String.raw`p(v_i{=}1 \mid h) = \operatorname{softmax}_i(${DOWN})`,
  counts: String.raw`\mu_i = D \operatorname{softmax}_i(${DOWN})`,
};

const VISIBLE_SAMPLE = {
  binary: String.raw`v_i = [\,u < p(v_i{=}1 \mid h)\,],\ u \sim U(0,1)`,
  gaussian: String.raw`v_i = \mu_i + z,\ z \sim N(0,1)`,
  softmax: String.raw`v \sim \operatorname{Multinomial}(1,\ p(v \mid h))`,
  counts: String.raw`v \sim \operatorname{Multinomial}(D,\ \mu / D)`,
};

export function formulaOf(kind: PhaseKind, settings: RbmSettings): string {
  const { visible, hiddenUnits, sampler, k } = settings;
  const binary = hiddenUnits === 'binary';
  const up = visible === 'counts' ? `D ${UP}` : UP;
  const feature = (t: number) => (binary ? String.raw`p(h_j{=}1 \mid v^{${t}})` : String.raw`\bar h_j^{${t}}`);
  const formulas: Record<PhaseKind, string> = {
    data: String.raw`v^0 \sim \text{data}`,
    hiddenMean: binary ? String.raw`p(h_j{=}1 \mid v) = \sigma(${up})` : String.raw`\bar h_j = \max(0,\ ${up})`,
    hiddenSample: binary
      ? String.raw`h_j = [\,u < p(h_j{=}1 \mid v)\,],\ u \sim U(0,1)`
      : String.raw`h_j = \max(0,\ x_j + \sqrt{\sigma(x_j)}\, z),\ z \sim N(0,1)`,
    carried: String.raw`h^0 \leftarrow h^k_\text{last update}`,
    noise: String.raw`h_j^0 = [\,u < 1/2\,],\ u \sim U(0,1)`,
    visibleMean: VISIBLE_MEAN[visible],
    visibleSample: VISIBLE_SAMPLE[visible],
    swap: String.raw`p_\text{swap} = \min(1,\ e^{(\beta_r - \beta_{r+1})(E_r - E_{r+1})})`,
    dataTerm: String.raw`\langle v_i^0\, ${sampler === 'online' ? 'h_j^0' : feature(0)} \rangle`,
    modelTerm: String.raw`\langle v_i^{${k}}\, ${feature(k)} \rangle`,
    change: changeFormula(settings),
  };
  return formulas[kind];
}
