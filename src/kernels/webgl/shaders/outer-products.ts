/** The inner loops that the statistics and the way up have in common. Needs LAYOUT. */
export const OUTER_PRODUCTS = /* glsl */ `
// How to read one texel of [x 1] from the rows of x. The 1 may begin a texel that x does not have.
struct Reader {
  Grid grid;
  int texel;
  bvec4 isValue;
};

Reader readerOf(sampler2DArray x, int texel, int length) {
  return Reader(gridOf(x), texel, lessThan(columnsOf(texel), ivec4(length)));
}

// The ones past the first fall in the padding of the output.
vec4 withOne(sampler2DArray x, Reader reader, int row) {
  return mix(vec4(1.0), fetch(x, reader.grid, row, reader.texel), reader.isValue);
}

// The term of the lowest bit left, which it clears. With none left it is 0.
mat4 takeLowest(inout uint left, uvec4 words, int first, int stride, sampler2DArray x, Reader reader) {
  uint bit = left & ~(left - 1u);
  left ^= bit;
  // GLSL ES 3.0 has no findLSB, but a power of two as a float shows its position in the exponent.
  int position = ((floatBitsToInt(float(int(bit))) >> 23) & 255) - 127;
  return outerProduct(withOne(x, reader, first + stride * position), valuesOf(words, bit));
}

// Adds row first + stride·n of x to sum[i] wherever bit n of words[i] is set, and skips the rows that no word has.
void addSetRows(inout mat4 sum, uvec4 words, int first, int stride, sampler2DArray x, Reader reader) {
  uint left = words.x | words.y | words.z | words.w;
  // Two at a time, so that a GPU waits for both reads at once.
  while (left != 0u) {
    sum += takeLowest(left, words, first, stride, x, reader);
    sum += takeLowest(left, words, first, stride, x, reader);
  }
}
`;
