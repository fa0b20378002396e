// From settings to an RBM with the chosen units.

import type { Matrix } from '../../kernels/matrix';
import type { Rbm } from '../../learning/rbm';
import { foldHiddenBias } from '../../learning/reparameterise';
import * as units from '../../learning/units';
import type { RbmSettings } from './spec';

/** `documents` gives count units their totals, row by row. */
export function visibleUnitsOf({ visible, groupSize }: RbmSettings, documents?: Matrix): units.VisibleUnits {
  if (visible === 'counts') return units.countUnits(documents);
  if (visible === 'softmax') return units.softmaxUnits(groupSize);
  return visible === 'gaussian' ? units.gaussianUnits : units.binaryUnits;
}

function plainRbm(theta: Matrix, settings: RbmSettings, documents?: Matrix): Rbm {
  return {
    theta: settings.visible === 'counts' ? foldHiddenBias(theta) : theta,
    visible: visibleUnitsOf(settings, documents),
    hidden: settings.hiddenUnits === 'rectified' ? units.rectifiedUnits : units.binaryUnits,
  };
}

/** The RBM as it learns from the batch `v`, with the dropout mask of `key`. */
export function learningRbm(theta: Matrix, settings: RbmSettings, v: Matrix, key: number): Rbm {
  const rbm = plainRbm(theta, settings, v);
  return settings.dropout > 0 ? { ...rbm, hidden: units.withDropout(rbm.hidden, 1 - settings.dropout, key) } : rbm;
}

/** The RBM as it is used after training, on the rows `v`. */
export function usableRbm(theta: Matrix, settings: RbmSettings, v?: Matrix): Rbm {
  const rbm = plainRbm(theta, settings, v);
  return settings.dropout > 0 ? { ...rbm, visible: units.afterDropout(rbm.visible, 1 - settings.dropout) } : rbm;
}
