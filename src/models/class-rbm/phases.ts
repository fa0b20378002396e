// The pending update of a classification RBM, for the first example of its batch and one hidden unit.

import { readAll, type Matrix } from '../../kernels/matrix';
import { columnOf, rowOf } from '../../learning/numbers';
import { formatNumber as show } from '../../locales/format';
import { predictionsOf } from '../classes';
import { narrate, type Narration } from '../narration';
import { readShared } from '../read-shared';
import { signedScale } from '../scales';
import type { Moment } from '../trainer';
import type { Scale, ViewRequests, Views } from '../views';
import type { ClassSettings } from './spec';
import type { ClassTrace } from './update';

/** The boxes that each phase fills. */
const PHASES = {
  data: ['v0', 'y0'],
  posterior: ['posterior'],
  error: ['error', 'g'],
  up: ['h0Mean'],
  sample: ['hSample'],
  down: ['vSample', 'ySample'],
  upAgain: ['hMean'],
  change: ['changeW', 'changeU'],
} as const;

type PhaseName = keyof typeof PHASES;
export type ClassBoxName = (typeof PHASES)[PhaseName][number];

declare module '../views' {
  interface ViewTable {
    classUpdate: {
      request: { phase: number; unit: number };
      /** It has only the boxes that its objective uses. */
      view: Narration & { boxes: Partial<Record<ClassBoxName, Omit<Box, 'label'> & { active: boolean }>> };
    };
  }
}

const FORMULAS: Record<PhaseName, string> = {
  data: String.raw`(v^0, y^0) \sim \text{data}`,
  posterior: String.raw`p(t \mid v) \propto e^{d_t} \textstyle\prod_j (1 + e^{o_{tj}}),\ o_t = c + W^\top v + U_t`,
  error: String.raw`e = y - p(t \mid v),\ g_j = \textstyle\sum_t e_t\, \sigma(o_{tj})`,
  up: String.raw`p(h{=}1 \mid v, y) = \sigma(c + W^\top v + U^\top y)`,
  sample: String.raw`h_j \sim p(h_j \mid v, y)`,
  down: String.raw`v \sim p(v \mid h),\ y \sim \operatorname{softmax}(d + U h)`,
  upAgain: String.raw`q^k = p(h{=}1 \mid v^k, y^k)`,
  change: '',
};

const CHANGES = {
  generative: String.raw`\Delta W \propto \langle v^0 q^0 - v^k q^k \rangle`,
  discriminative: String.raw`\Delta W \propto \langle v^0 g \rangle`,
  hybrid: String.raw`\Delta W \propto \langle v^0 g \rangle + \alpha \langle v^0 q^0 - v^k q^k \rangle`,
};

export async function showClassUpdate(
  { state, next, tick: { settings } }: Moment<ClassSettings, ClassTrace>,
  request: ViewRequests['classUpdate'],
  names: string[],
  visibleScale: (values: Float32Array) => Scale,
): Promise<Views['classUpdate']> {
  const { v0, y0, h0Mean, discriminative, generative } = next.trace;
  const matrices: Record<string, Matrix> = { v0, y0, ...discriminative, ...(generative && { h0Mean, ...generative }) };
  const width = state.theta.columns;
  const j = Math.min(request.unit, width - 2);
  const changeOf = async (name: string) => {
    const thetas = await Promise.all([state[name], next.state[name]].map(readShared));
    const [before, after] = thetas.map((theta) => columnOf(theta, width, j, state[name].rows - 1));
    return after.map((weight, i) => weight - before[i]);
  };
  const [read, changeW, ofUnits] = await Promise.all([readAll(matrices), changeOf('theta'), changeOf('theta_y')]);
  const changeU = new Float32Array(names.length);
  ofUnits.forEach((change, unit) => (changeU[Math.floor(unit / settings.labelCopies)] += change));
  const values: Record<string, Float32Array> = { changeW, changeU };
  for (const name in read) values[name] = rowOf(read[name], matrices[name].columns, 0).slice();

  const classOf = (box: ClassBoxName) => predictionsOf(values[box], names.length)[0];
  const t = classOf('y0');
  const numbers: Record<PhaseName, () => string> = {
    data: () => `y = ${names[t]}`,
    posterior: () => `p(${names[t]}|v) = ${show(values.posterior[t])}`,
    error: () => `e = ${show(values.error[t])}, g = ${show(values.g[j])}`,
    up: () => `q = ${show(values.h0Mean[j])}`,
    sample: () => `h = ${values.hSample[j]}`,
    down: () => `y = ${names[classOf('ySample')]}`,
    upAgain: () => `q = ${show(values.hMean[j])}`,
    change: () => `ΔU = ${show(changeU[t])}`,
  };
  const used = (Object.keys(PHASES) as PhaseName[]).filter((name) => PHASES[name][0] in values);
  const told = narrate(
    used.map((name) => ({
      title: { key: `classUpdate.titles.${name}` as const },
      caption: { key: `classUpdate.captions.${name}` as const, values: { unit: j + 1, label: names[t] } },
      formula: FORMULAS[name] || CHANGES[settings.objective],
      numbers: numbers[name](),
    })),
    request.phase,
  );

  const scaleOf = (box: ClassBoxName): Scale => {
    if (box === 'error') return { diverging: 1 };
    if (box === 'g' || box.startsWith('change')) return signedScale(values[box]);
    return box.startsWith('v') ? visibleScale(values[box]) : 'grey';
  };
  const boxes = used.flatMap((name, phase) =>
    PHASES[name].map((box) => [
      box,
      { values: values[box], scale: scaleOf(box), active: phase === told.phase, ahead: phase > told.phase },
    ]),
  );
  return { ...told, boxes: Object.fromEntries(boxes) };
}
