// More pictures of the same people, each shifted a little and perhaps mirrored.

import type { Examples } from '../../data/dataset';
import { rowsBy } from '../../data/split';
import { subkey, uniform } from '../../kernels/random';
import { nudge } from '../../methods/pictures';
import type { FaceSettings } from './spec';

/** In sides of the picture. */
const LARGEST_SHIFT = 1 / 16;
/** More say little more about how one person's pictures vary, and cost as the cube. */
const PAIRS = 250;

/** Row `at` of the result is a copy of the face `sourceOf(at)`. */
function copiesOf({ values }: Examples, size: number, rows: number, sourceOf: (at: number) => number, key: number) {
  const columns = size * size;
  const copies = new Uint8Array(rows * columns);
  const shift = (by: number) => Math.round(by * size * LARGEST_SHIFT);
  for (let at = 0; at < rows; at++) {
    const [right, down, flip] = [0, 1, 2].map((stream) => 2 * uniform(subkey(key, stream), at) - 1);
    const face = values.subarray(sourceOf(at) * columns, (sourceOf(at) + 1) * columns) as Uint8Array;
    copies.set(nudge(face, size, { right: shift(right), down: shift(down), mirrored: flip > 0 }), at * columns);
  }
  return copies;
}

/** Each face as it is, and then its copies. */
export function withCopies(faces: Examples, { size, copies }: FaceSettings, key: number): Examples {
  const rows = faces.rows * (1 + copies);
  const values = copiesOf(faces, size, rows, (at) => at % faces.rows, key);
  values.set(faces.values);
  return { rows, values, labels: new Int32Array(rows).map((_, at) => faces.labels![at % faces.rows]) };
}

/** Rows i and i + rows/2 are copies of pictures of one person or, without labels, of one picture. */
export function pairsOf(faces: Examples, size: number, key: number): Examples {
  const own = new Int32Array(faces.rows).map((_, row) => row);
  const albums = rowsBy(faces.labels ?? own, own);
  const sourceOf = (at: number) => {
    const album = albums[(at % PAIRS) % albums.length];
    return album[Math.floor(uniform(subkey(key, -1), at) * album.length)];
  };
  return { rows: 2 * PAIRS, values: copiesOf(faces, size, 2 * PAIRS, sourceOf, key) };
}
