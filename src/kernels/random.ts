// Counter-based random numbers: a draw is a hash of (key, index), so the kernels need no state and no upload, both
// backends draw the same numbers, and the page can show any one of them. The kernels repeat `scramble` bit for bit.

const GOLDEN_RATIO = 0x9e3779b9;

/** The first two rounds of Chris Wellons's lowbias32; its last round changes only low bits, which no draw uses. */
function scramble(key: number, index: number): number {
  let x = (key + Math.imul(index, GOLDEN_RATIO)) | 0;
  x = Math.imul(x ^ (x >>> 16), 0x7feb352d);
  return Math.imul(x ^ (x >>> 15), 0x846ca68b);
}

/** The key of a separate stream, such as that of one update, or of one layer within it. */
export function subkey(key: number, branch: number): number {
  return scramble(scramble(~key, 1), branch + 1);
}

/** Strictly between 0 and 1, and exact in float32. */
export function uniform(key: number, index: number): number {
  return ((scramble(key, index) >>> 9) + 0.5) / 2 ** 23;
}

/** Standard normal, by Box–Muller. */
export function normal(key: number, index: number): number {
  return Math.sqrt(-2 * Math.log(uniform(key, index))) * Math.cos(2 * Math.PI * uniform(~key, index));
}

/** 0 … length − 1 in random order, by Fisher–Yates. */
export function permutation(key: number, length: number): Int32Array {
  const order = new Int32Array(length);
  for (let i = 0; i < length; i++) {
    const j = Math.floor(uniform(key, i) * (i + 1));
    order[i] = order[j];
    order[j] = i;
  }
  return order;
}
