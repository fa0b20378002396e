import { i18n } from '../../locales/i18n';
import type { Case } from './cases';

const OPTIMIZERS = { sgd: 'SGD', momentum: 'momentum', adam: 'Adam' };

/** As in “784 × 256, batch 64, binary, PCD-1, SGD”. */
export function describeCase({ side, hidden, batch, input, sampler, k, optimizer }: Case): string {
  return i18n.t('benchmark.case', {
    visible: side * side,
    hidden,
    batch,
    input: i18n.t(`benchmark.inputs.${input}`),
    method: `${sampler.toUpperCase()}-${k}`,
    optimizer: OPTIMIZERS[optimizer],
  });
}
