import type { Dataset } from './dataset';
import { looksLikePixels, rangeOf, type ValueRange } from './scaling';

/** All that is known of a data set without its values: enough to choose defaults and to label views. */
export interface DataProfile extends Omit<Dataset, 'values' | 'labels' | 'groups' | 'test'> {
  kind: 'binary' | 'grey' | 'real';
  range: ValueRange;
}

export function profileOf({ values, labels: _labels, groups: _groups, test: _test, ...rest }: Dataset): DataProfile {
  const range = rangeOf(values);
  const pixels = looksLikePixels(range, rest.columns, rest.image !== undefined);
  return { ...rest, range, kind: range.twoValued ? 'binary' : pixels ? 'grey' : 'real' };
}
