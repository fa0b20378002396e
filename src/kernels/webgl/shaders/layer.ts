import { ACTIVATION } from './activation';
import { WITH_ONES, WRITE_BLOCK } from './layout';
import { RANDOM } from './math';
import { OUTER_PRODUCTS } from './outer-products';

/** f([x 1]·Θ) in 4 × 4 blocks. Transposing a block is free, so the way down reads Θ as it is. */
export const LAYER = /* glsl */ `#define ROWS 4
${ACTIVATION}${RANDOM}${WRITE_BLOCK}${OUTER_PRODUCTS}
uniform sampler2DArray parameters;
uniform sampler2DArray plus;
uniform int inputs;

// What one texel of each of the four input rows adds to the output.
mat4 blockProduct(Grid grid, mat4 factors, int texel) {
#if DOWN
  return transpose(block(parameters, grid, TEXEL, columns + 1, texel)) * factors;
#else
  return block(parameters, grid, texel, inputs + BIAS, TEXEL) * factors;
#endif
}

#if X_FORM == BITS
uniform usampler2D x;

mat4 product(Grid grid) {
  ivec4 row = groupRows(GROUP, rows);
  int texels = texelsPerRow(inputs + 1);
  mat4 sum = mat4(0.0);
  for (int first = 0; first < texels; first += 32) {
    uvec4 a = rowWords(x, row.x, first), b = rowWords(x, row.y, first);
    uvec4 c = rowWords(x, row.z, first), d = rowWords(x, row.w, first);
#if DOWN
    // A texel of Θ holds four hidden units, and in four rows one of them is nearly always on.
    uint bit = 1u;
    for (int texel = first; texel < min(first + 32, texels); texel++) {
      sum += blockProduct(grid, mat4(valuesOf(a, bit), valuesOf(b, bit), valuesOf(c, bit), valuesOf(d, bit)), texel);
      bit += bit;
    }
#else
    Reader weights = readerOf(parameters, TEXEL, columns);
    for (int k = 0; k < 4; k++) addSetRows(sum, uvec4(a[k], b[k], c[k], d[k]), 4 * first + k, 4, parameters, weights);
#endif
  }
  return sum;
}
#elif X_FORM == STRIPS
uniform usampler2D x;

// Of 32 columns as nibbles of four rows, the word of one row.
uint wordOf(uvec4 nibbles, int row) {
  uvec4 bits = ((nibbles >> row) & 0x11111111u) << uvec4(0u, 1u, 2u, 3u);
  return anyOf(bits);
}

// The way up alone.
mat4 product(Grid grid) {
  Reader weights = readerOf(parameters, TEXEL, columns);
  int texels = texelsPerRow(inputs + 1);
  mat4 sum = mat4(0.0);
  for (int first = 0; first < texels; first += 8) {
    uvec4 nibbles = uvec4(0u);
    for (int texel = min(first + 8, texels) - 1; texel >= first; texel--) {
      nibbles = (nibbles << 4) | (columnWords(x, STRIPS, texel, 4 * GROUP) & 15u);
    }
    uvec4 words = uvec4(wordOf(nibbles, 0), wordOf(nibbles, 1), wordOf(nibbles, 2), wordOf(nibbles, 3));
    addSetRows(sum, words, 4 * first, 1, parameters, weights);
  }
  return sum;
}
#else
uniform sampler2DArray x;

mat4 product(Grid grid) {
#if !BIAS
  vec4 biases = vec4(0.0);
#elif DOWN
  vec4 biases = transpose(block(parameters, grid, TEXEL, columns + 1, inputs >> 2))[inputs & 3];
#else
  vec4 biases = four(parameters, inputs, TEXEL);
#endif
  Grid inputGrid = gridOf(x);
  mat4 sum = mat4(biases, biases, biases, biases);
  for (int texel = 0; texel < texelsPerRow(inputs); texel++) {
    mat4 factors = block(x, inputGrid, GROUP, rows, texel);
    // Grey images are mostly background.
    if (factors != mat4(0.0)) sum += blockProduct(grid, factors, texel);
  }
  return sum;
}
#endif

vec4 finished(vec4 sum, int row) {
#if PLUS
  sum += four(plus, row, TEXEL);
#endif
  vec4 y = activate(sum, row, TEXEL);
#if GAUSSIAN
  y += normalsAt(row * columns + columnsOf(TEXEL));
#endif
  return y;
}

void main() {
  mat4 sum = product(gridOf(parameters));
  ivec4 row = groupRows(GROUP, rows);
  writeBlock(mat4(finished(sum[0], row.x), finished(sum[1], row.y), finished(sum[2], row.z), finished(sum[3], row.w)));
}
`;

/** The way down from bits, sampled into strips. With no floats to write, eight rows share each read of Θ. */
export const SAMPLED_LAYER = /* glsl */ `${ACTIVATION}${RANDOM}${WITH_ONES}
uniform usampler2D x;
uniform sampler2DArray parameters;
uniform int inputs;
out uvec4 result;

uvec4 drawn(vec4 sum, int row, int texel) {
  vec4 chances = activate(sum, min(row, rows - 1), texel);
  return uvec4(lessThan(uniformsAt(key, row * columns + columnsOf(texel)), chances));
}

uvec4 drawnBlock(mat4 sum, int first, int texel) {
  return drawn(sum[0], first, texel) | drawn(sum[1], first + 1, texel) << 1
    | drawn(sum[2], first + 2, texel) << 2 | drawn(sum[3], first + 3, texel) << 3;
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  int first = STRIPS * (at.y >> 1);
  int own = 2 * at.x + (at.y & 1);
  Grid grid = gridOf(parameters);
  mat4 upper = mat4(0.0), lower = mat4(0.0);
  for (int texel = 0; texel < texelsPerRow(inputs + 1); texel++) {
    uvec4 words = columnWords(x, BITS, texel, first);
    mat4 weights = transpose(block(parameters, grid, own, columns + 1, texel));
    upper += weights * lowestRows(words);
    lower += weights * lowestRows(words >> 4);
  }
  uint present = (1u << min(rows - first, STRIPS)) - 1u;
  result = withOnes(drawnBlock(upper, first, own) | drawnBlock(lower, first + 4, own) << 4, present, own) & present;
}
`;
