import { LAYOUT, WRITE_STACKED } from './layout';
import { MATH } from './math';
import { OUTER_PRODUCTS } from './outer-products';

const ACTIVATION = /* glsl */ `${LAYOUT}${MATH}
uniform float beta;
uniform sampler2DArray betaOfRow;
uniform sampler2DArray base;

vec4 activate(vec4 x, int row) {
#if BETA_PER_ROW
  float share = four(betaOfRow, row, 0).x;
#else
  float share = beta;
#endif
  x *= share;
#if HAS_BASE
  x += (1.0 - share) * four(base, 0, TEXEL);
#endif
#if SIGMOID
  x = sigmoid(x);
#elif RELU
  x = relu(x);
#endif
  return x;
}
`;

export const ACTIVATE = /* glsl */ `${ACTIVATION}
uniform sampler2DArray x;
out vec4 result;

void main() {
  result = asOutput(activate(four(x, ROW, TEXEL), ROW));
}
`;

export const COMBINE = /* glsl */ `${LAYOUT}
uniform sampler2DArray xs;
uniform sampler2DArray ys;
uniform float one, byX, byY, xy, xyy;
out vec4 result;

void main() {
  vec4 x = four(xs, ROW, TEXEL), y = four(ys, ROW, TEXEL);
  result = asOutput(x * ((xyy * y + xy) * y + byX) + (byY * y + one));
}
`;

/** f([x 1]·Θ) in 4 × 4 blocks. Transposing a block is free, so the way down reads Θ as it is. */
export const LAYER = /* glsl */ `${ACTIVATION}${WRITE_STACKED}${OUTER_PRODUCTS}
uniform sampler2DArray parameters;
uniform int inputs;

// What one texel of each of the four input rows adds to the output.
mat4 blockProduct(Grid grid, mat4 factors, int texel) {
#if DOWN
  return transpose(block(parameters, grid, TEXEL, columns + 1, texel)) * factors;
#else
  return block(parameters, grid, texel, inputs + 1, TEXEL) * factors;
#endif
}

#if BINARY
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

void main() {
  mat4 sum = product(gridOf(parameters));
  ivec4 row = groupRows(GROUP, rows);
  writeBlock(mat4(activate(sum[0], row.x), activate(sum[1], row.y), activate(sum[2], row.z), activate(sum[3], row.w)));
}
`;

export const SOFTPLUS_SUMS = /* glsl */ `${LAYOUT}${MATH}
uniform sampler2DArray x;
uniform int inputs;
uniform float beta;
out vec4 result;

void main() {
  vec4 sums = vec4(0.0);
  for (int texel = 0; texel < texelsPerRow(inputs); texel++) {
    sums += zeroPadded(softplus(beta * four(x, ROW, texel)), texel, inputs);
  }
  result = vec4(dot(sums, vec4(1.0)), 0.0, 0.0, 0.0);
}
`;
