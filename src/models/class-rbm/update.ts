import type { Offsets, Term } from '../../kernels/device';
import type { Matrix } from '../../kernels/matrix';
import { subkey } from '../../kernels/random';
import {
  hiddenGivenBoth,
  jointGibbs,
  spreadOverBlocks,
  sumBlocks,
  tryClasses,
  weighTrials,
  type ClassRbm,
  type JointSweep,
} from '../../learning/classification';
import { contrastOf } from '../../learning/contrastive';
import { initialWeights, joinWeights } from '../../learning/parameters';
import { hiddenInput } from '../../learning/rbm';
import { offsetsFor, slideOffsets } from '../centring';
import { PLAIN_RBM } from '../plain-rbm';
import { usableRbm } from '../rbm/assemble';
import { startRbm } from '../rbm/update';
import { learnTogether, strideAt } from '../stride';
import type { State, Tick, TrainerContext, Update } from '../trainer';
import type { ClassSettings } from './spec';

const LABEL_SPREAD = 0.01;

/** `theta` holds W, b and c. `theta_y` holds U and d, with a row for each label unit. */
export function startClassRbm(context: TrainerContext<ClassSettings>): State {
  const { device, data, settings, key } = context;
  const units = data.classNames!.length * settings.labelCopies;
  const labelWeights = initialWeights(new Float32Array(units), settings.hidden, LABEL_SPREAD, subkey(key, 0));
  return {
    ...startRbm({ ...context, settings: { ...PLAIN_RBM, ...settings } }),
    theta_y: device.upload(units + 1, settings.hidden + 1, joinWeights(labelWeights)),
  };
}

export const classRbmOf = (state: State, settings: ClassSettings): ClassRbm => ({
  ...usableRbm(state.theta, { ...PLAIN_RBM, ...settings }),
  classes: sumBlocks(state.theta_y, settings.labelCopies),
});

export interface ClassTrace {
  v0: Matrix;
  y0: Matrix;
  /** p(h | v⁰, y⁰) */
  h0Mean: Matrix;
  /** p(t | v⁰), the error y⁰ − p(t | v⁰), and the gradient of ln p(y⁰ | v⁰) in c. */
  discriminative?: { posterior: Matrix; error: Matrix; g: Matrix };
  generative?: JointSweep;
  /** Of W. U has the hidden ones alone. */
  offsets?: Offsets;
}

interface Gradient {
  /** Of W, b and c. */
  terms: Term[];
  /** Of U and d, with a row for each class. */
  classes: Matrix;
  trace: ClassTrace;
}

/** Of ln p(y | v), exactly; of ln p(v, y), by CD-k; or of the first plus α times the second. */
function gradientOf(rbm: ClassRbm, v0: Matrix, y0: Matrix, settings: ClassSettings, key: number): Gradient {
  const { device, rows } = v0;
  const x = hiddenInput(rbm, v0);
  const h0Mean = hiddenGivenBoth(rbm, x, y0);
  const trace: ClassTrace = { v0, y0, h0Mean };

  function discriminative() {
    const trials = tryClasses(rbm, x);
    const error = device.combine(y0, trials.posterior, { x: 1, y: -1 });
    const { byExample: g, byClass } = weighTrials(trials, error);
    trace.discriminative = { posterior: trials.posterior, error, g };
    return { g, byClass };
  }

  function generative(h0: Matrix, weight: number) {
    const last = (trace.generative = jointGibbs(rbm, h0Mean, settings.k, key));
    const ofLabels = contrastOf(y0, h0Mean, { vSample: last.ySample, hMean: last.hMean });
    const terms = Object.values(contrastOf(v0, h0, last)).map((term) => ({ ...term, scale: weight * term.scale }));
    return { terms, classes: device.statistics(Object.values(ofLabels)) };
  }

  if (settings.objective === 'generative') return { ...generative(h0Mean, 1), trace };
  const { g, byClass } = discriminative();
  if (settings.objective === 'discriminative') {
    const classes = device.combine(byClass, byClass, { x: 1 / rows });
    return { terms: [{ v: v0, h: g, scale: 1 / rows, only: 'up' }], classes, trace };
  }
  // Both gradients have a product with v⁰, so one serves: α·v⁰(q⁰ + g/α)ᵀ.
  const alpha = settings.generativeWeight;
  const { terms, classes } = generative(device.combine(h0Mean, g, { x: 1, y: 1 / alpha }), alpha);
  return { terms, classes: device.combine(byClass, classes, { x: 1 / rows, y: alpha }), trace };
}

export function updateClassRbm(state: State, v0: Matrix, y0: Matrix, tick: Tick<ClassSettings>): Update<ClassTrace> {
  const { settings, key } = tick;
  const offsets = settings.centring ? offsetsFor(state, v0, settings.hidden) : undefined;
  let trace!: ClassTrace;
  function directionsAt(at: State) {
    const gradient = gradientOf(classRbmOf(at, settings), v0, y0, settings, key);
    trace = { ...gradient.trace, offsets };
    return [gradient.terms, spreadOverBlocks(gradient.classes, settings.labelCopies)];
  }
  const both = offsets && [offsets, { hidden: offsets.hidden }];
  const learnt = learnTogether(state, ['theta', 'theta_y'], strideAt(tick), directionsAt, both);
  return { state: { ...learnt, ...(offsets && slideOffsets(offsets, v0, trace.h0Mean)) }, trace };
}
