import { readAll, tidy, type Matrix } from '../../kernels/matrix';
import { subkey } from '../../kernels/random';
import { clamp, mean, squaredDistance } from '../../learning/numbers';
import { unitsToEnumerate } from '../../learning/partition';
import { pseudoLikelihood } from '../../learning/pseudo-likelihood';
import { freeEnergy, hasLikelihood, reconstruct, type Rbm } from '../../learning/rbm';
import { likelihoodJob, methodFor } from '../likelihood';
import { meanOverSlices } from '../slices';
import type { Effort, LikelihoodMethod, Metrics, Part, TrainerContext } from '../trainer';
import { usableRbm } from './assemble';
import type { RbmSettings } from './spec';
import { baseRates } from './update';

type Context = TrainerContext<RbmSettings>;

/** The fewest and the most training rows that are measured. */
const TRAIN_ROWS = [500, 2000] as const;
/** Bits flipped for the pseudo-likelihood, over all the rows. */
const FLIPS = { quick: 512, full: 50_000 };

/** The squared error is a mean over units and examples. */
export function reconstructionFigures(theta: Matrix, settings: RbmSettings, part: Part, most: number) {
  return meanOverSlices(part, most, async (first, count) => {
    const v = part.given(first, count);
    const read = await readAll({ v, ...reconstruct(usableRbm(theta, settings, v), v) });
    return { error: squaredDistance(read.v, read.vMean) / read.v.length, activation: mean(read.hMean) };
  });
}

async function meanOfRows(part: Part, most: number, perRow: (v: Matrix, first: number) => Promise<Float64Array>) {
  const { value } = await meanOverSlices(part, most, async (first, count) => ({
    value: mean(await perRow(part.drawn(first, count), first)),
  }));
  return value;
}

const meanFreeEnergy = (rbm: Rbm, part: Part, most: number) => meanOfRows(part, most, (v) => freeEnergy(rbm, v));

/** The RBM, if its energy gives this data a probability: binary units give none to grey values. */
function energyModel({ test }: Context, theta: Matrix, settings: RbmSettings): Rbm | undefined {
  const rbm = tidy(() => usableRbm(theta, settings));
  return hasLikelihood(rbm) && (test.binary || settings.visible === 'gaussian') ? rbm : undefined;
}

export async function measureRbm(context: Context, theta: Matrix, settings: RbmSettings, { rows, quick }: Effort) {
  const { train, test, key } = context;
  const heldOut = await reconstructionFigures(theta, settings, test, rows);
  const metrics: Metrics = { reconstructionError: heldOut.error, meanActivation: heldOut.activation };
  // As many training rows as held-out ones say as much.
  const trainRows = Math.min(rows, clamp(test.rows, ...TRAIN_ROWS));
  if (train !== test)
    metrics.trainReconstructionError = (await reconstructionFigures(theta, settings, train, trainRows)).error;

  const rbm = energyModel(context, theta, settings);
  if (rbm && train !== test) {
    metrics.freeEnergyGap = (await meanFreeEnergy(rbm, test, rows)) - (await meanFreeEnergy(rbm, train, trainRows));
  }
  if (rbm?.visible.kind === 'binary') {
    const flips = clamp(Math.ceil(FLIPS[quick ? 'quick' : 'full'] / Math.min(rows, test.rows)), 1, theta.rows - 1);
    metrics.pseudoLikelihood = await meanOfRows(test, rows, (v, first) =>
      pseudoLikelihood(rbm, v, flips, subkey(key, first)),
    );
  }
  return metrics;
}

export function rbmLikelihood(
  context: Context,
  theta: Matrix,
  settings: RbmSettings,
  effort: Effort,
  wanted?: LikelihoodMethod,
) {
  const rbm = energyModel(context, theta, settings);
  if (!rbm) return undefined;
  const { train, test, key } = context;
  const method = methodFor(unitsToEnumerate(rbm), wanted);
  const base = baseRates(settings, train.means(), 1 / (train.rows + 2));
  const meanLogWeight = async () => -(await meanFreeEnergy(rbm, test, effort.rows));
  return { method, job: likelihoodJob(rbm, method, { base, key, quick: effort.quick }, meanLogWeight) };
}
