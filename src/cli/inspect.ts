import type { Dataset } from '../data/dataset';

/** The features as read, before any scaling. Missing values are counted, and left out of `min`, `max` and `mean`. */
export function describeData({ rows, columns, values, classNames, image, test }: Dataset) {
  let min = Infinity;
  let max = -Infinity;
  let sum = 0;
  let missing = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (Number.isNaN(value)) missing++;
    else sum += value;
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return {
    rows,
    columns,
    classes: classNames?.length ?? 0,
    min,
    max,
    mean: sum / (values.length - missing),
    missing,
    ...(image && { imageHeight: image.height, imageWidth: image.width }),
    ...(test && { testRows: test.rows }),
  };
}
