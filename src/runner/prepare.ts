import type { Dataset, Examples } from '../data/dataset';
import { fitScaling, type Scaling } from '../data/scaling';
import { holdOut, pickRows } from '../data/split';
import type { Device } from '../kernels/device';
import { permutation } from '../kernels/random';
import type { ModelSpec, Resolved } from '../models/spec';
import { DevicePart } from './part';
import { streamsOf } from './streams';

function split(data: Dataset, { seed, examples }: Resolved['settings']): { train: Examples; test?: Examples } {
  const keys = streamsOf(seed);
  const parts =
    data.test || data.complete
      ? { train: data, test: data.test }
      : holdOut(data, data.columns, permutation(keys.split, data.rows));
  if (examples === 0 || examples >= parts.train.rows) return parts;
  const subset = permutation(keys.subset, parts.train.rows).subarray(0, examples);
  return { train: pickRows(parts.train, data.columns, subset), test: parts.test ?? parts.train };
}

/** Splits the data, scales it as the training part alone asks (unless a saved model brings its scaling) and uploads it. */
export function prepareData(
  device: Device,
  spec: ModelSpec,
  data: Dataset,
  settings: Resolved['settings'],
  saved?: Scaling,
) {
  const parts = split(data, settings);
  const scaling = saved ?? fitScaling(parts.train, data.columns, data.image !== undefined, spec.scaling(settings));
  const options = {
    scaling,
    binarize: settings.binarize,
    classes: data.classNames?.length ?? 0,
    inOrder: data.complete,
  };
  const train = new DevicePart(device, parts.train, options);
  return { scaling, train, test: parts.test ? new DevicePart(device, parts.test, options) : train };
}
