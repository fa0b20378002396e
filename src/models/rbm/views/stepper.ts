// Shows the very matrices of the pending update: nothing here works it out a second time.

import { readAll } from '../../../kernels/matrix';
import { uniform } from '../../../kernels/random';
import { columnOf, dot, largestMagnitude, rowOf } from '../../../learning/numbers';
import { partnerOf, swapKey } from '../../../learning/tempering';
import { readShared } from '../../shared-reads';
import type { Moment } from '../../trainer';
import type { Box, BoxName, Scale, ViewRequests, Views } from '../../views';
import type { RbmSettings } from '../spec';
import type { RbmTrace } from '../update';
import { captionOf, type Figures } from './captions';
import { formulaOf, phasesOf, startsFromData, superscript } from './phases';
import { hiddenScale, signedScale, visibleScale } from './scales';

const METHODS = { cd: 'CD', online: 'CD', pcd: 'PCD', pt: 'PT' };
const BOX_ORDER: BoxName[] = [
  'v0',
  'h0Mean',
  'hSample',
  'vMean',
  'vSample',
  'hMean',
  'dataTerm',
  'modelTerm',
  'change',
];

function labelsOf({ visible, hiddenUnits }: RbmSettings, t: number): Record<BoxName, string> {
  const [now, next] = [superscript(t), superscript(t + 1)];
  const up = hiddenUnits === 'binary' ? 'p' : 'E';
  const down = visible === 'binary' || visible === 'softmax' ? 'p' : 'E';
  return {
    v0: 'v⁰',
    h0Mean: `${up}(h|v⁰)`,
    hSample: `h${now}`,
    vMean: `${down}(v|h${now})`,
    vSample: `v${next}`,
    hMean: `${up}(h|v${next})`,
    dataTerm: '⟨vh⟩',
    modelTerm: '⟨vh⟩',
    change: 'ΔW',
  };
}

async function coldestSwap({ next: { trace }, tick }: Moment<RbmSettings, RbmTrace>): Promise<Figures['swap']> {
  const rungs = tick.settings.temperatures;
  if (!trace.swaps || partnerOf(rungs - 1, rungs, tick.update % 2) === rungs - 1) return undefined;
  const index = (rungs - 2) * trace.swaps.chances.columns;
  const { chances, accepted } = await readAll(trace.swaps);
  return { chance: chances[index], drew: uniform(swapKey(tick.key), index), accepted: accepted[index] === 1 };
}

export async function showUpdate(
  moment: Moment<RbmSettings, RbmTrace>,
  request: ViewRequests['update'],
): Promise<Views['update']> {
  const { state, next, tick } = moment;
  const { settings } = tick;
  const { trace } = next;
  const { device, columns: width } = state.theta;
  const [m, n] = [state.theta.rows - 1, width - 1];
  const phases = phasesOf(settings);
  const at = Math.min(request.phase, phases.length - 1);
  const phase = phases[at];
  const sweep = trace.sweeps[phase.t];
  const chain = settings.sampler === 'pt' ? settings.batch * (settings.temperatures - 1) : 0;
  const afterSweeps = at > 1 + 4 * settings.k;
  const end = afterSweeps
    ? { v: trace.model.v, h: trace.model.h, row: 0 }
    : { v: sweep.vSample, h: sweep.hMean, row: chain };
  // The visible states and hidden means from which this phase's hidden box comes.
  const earlier = trace.sweeps[phase.t - 1];
  const source =
    phase.box === 'hMean'
      ? end
      : earlier
        ? { v: earlier.vSample, h: earlier.hMean, row: chain }
        : { v: trace.data.v, h: trace.h0Mean, row: 0 };

  const [read, swap, [before, after, used, h0Mean]] = await Promise.all([
    readAll({
      v0: trace.data.v,
      hSample: sweep.hSample,
      vMean: sweep.vMean,
      vSample: end.v,
      hMean: end.h,
      sourceV: source.v,
      sourceH: source.h,
      dataTerm: device.statistics([trace.data]),
      modelTerm: device.statistics([{ ...trace.model, scale: -trace.model.scale }]),
    }),
    coldestSwap(moment),
    Promise.all([state.theta, next.state.theta, trace.rbm.theta, trace.h0Mean].map(readShared)),
  ]);

  const j = Math.min(request.unit, n - 1);
  const column = (theta: Float32Array) => columnOf(theta, width, j, m);
  const row = (values: Float32Array, columns: number, index: number) => rowOf(values, columns, index).slice();
  const values: Record<BoxName, Float32Array> = {
    v0: row(read.v0, m, 0),
    h0Mean: row(h0Mean, n, 0),
    hSample: row(read.hSample, n, chain),
    vMean: row(read.vMean, m, chain),
    vSample: row(read.vSample, m, end.row),
    hMean: row(read.hMean, n, end.row),
    dataTerm: column(read.dataTerm),
    modelTerm: column(read.modelTerm),
    change: column(after).map((weight, i) => weight - before[i * width + j]),
  };
  const largest = largestMagnitude(values.change);
  const mostChanged = Math.max(
    values.change.findIndex((change) => Math.abs(change) === largest),
    0,
  );
  const i = Math.min(request.visible ?? mostChanged, m - 1);

  const figures: Figures = {
    tick,
    i,
    j,
    chain,
    values,
    swap,
    hiddenInput: used[m * width + j] + dot(rowOf(read.sourceV, m, source.row), column(used)),
    hiddenMean: read.sourceH[source.row * n + j],
    visibleInput: used[i * width + n] + dot(values.hSample, rowOf(used, width, i)),
  };

  const termScale = signedScale(values.dataTerm, values.modelTerm);
  const scaleOf = (name: BoxName): Scale => {
    if (name === 'change') return signedScale(values.change);
    if (name.endsWith('Term')) return termScale;
    return name.startsWith('v') ? visibleScale(settings, values.v0) : hiddenScale(settings, values[name]);
  };
  const labels = labelsOf(settings, phase.t);
  const reached = BOX_ORDER.indexOf(phase.kind === 'swap' ? 'hMean' : phase.box);
  const box = (name: BoxName, place: number): [BoxName, Box] => [
    name,
    { label: labels[name], values: values[name], scale: scaleOf(name), ahead: place > reached },
  ];

  return {
    method: `${METHODS[settings.sampler]}-${settings.k}`,
    phase: at,
    phases: phases.length,
    sweep: phase.t,
    sweeps: settings.k,
    unit: j,
    visible: i,
    boxes: Object.fromEntries(BOX_ORDER.map(box)) as Record<BoxName, Box>,
    active: phase.box,
    fromData: startsFromData(settings),
    title: { key: `stepper.titles.${phase.kind}` },
    formula: formulaOf(phase.kind, settings),
    ...captionOf(phase, figures),
  };
}
