import type { Dataset } from '../../data/dataset';
import { sum } from '../../learning/numbers';
import { Refusal } from '../../locales/message';

/** For data that is known to hold only 0 and 1. */
export function refuseUnlessOneHot({ values, test }: Dataset, groupSize: number): void {
  for (const part of [values, test?.values ?? new Uint8Array()]) {
    for (let first = 0; first < part.length; first += groupSize) {
      if (sum(part.subarray(first, first + groupSize)) !== 1) throw new Refusal('settings.notOneHot', { groupSize });
    }
  }
}
