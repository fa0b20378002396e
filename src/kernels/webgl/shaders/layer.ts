import { LAYOUT } from './layout';
import { ADD_SET_ROWS, MATH } from './math';

const ACTIVATION = /* glsl */ `${LAYOUT}${MATH}
uniform float beta;
uniform sampler2D betaOfRow;
uniform sampler2D base;
out vec4 result;

vec4 activate(vec4 x) {
#if BETA_PER_ROW
  float share = four(betaOfRow, ROW, 0).x;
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
  return asOutput(x);
}
`;

export const ACTIVATE = /* glsl */ `${ACTIVATION}
uniform sampler2D x;

void main() {
  result = activate(four(x, ROW, TEXEL));
}
`;

/** f([x 1] · weights), where the last row of the weights holds the biases. */
export const LAYER = /* glsl */ `${ACTIVATION}${ADD_SET_ROWS}
uniform sampler2D weights;
uniform int inputs;

#if BINARY
uniform usampler2D x;

vec4 product(int row, int texel) {
  vec4 sum = vec4(0.0);
  float count = 0.0;
  for (int first = 0; first < texelsPerRow(inputs + 1); first += 32) {
    uvec4 words = rowWords(x, row, first);
    for (int c = 0; c < 4; c++) addSetRows(words[c], 4 * first + c, 4, weights, texel, sum, count);
  }
  return sum;
}
#else
uniform sampler2D x;

vec4 product(int row, int texel) {
  vec4 sum = four(weights, inputs, texel);
  for (int block = 0; block < texelsPerRow(inputs); block++) {
    vec4 factors = four(x, row, block);
    // Grey images are mostly background.
    if (factors != vec4(0.0)) {
      ivec4 k = min(columnsOf(block), inputs);
      sum += factors.x * four(weights, k.x, texel) + factors.y * four(weights, k.y, texel)
        + factors.z * four(weights, k.z, texel) + factors.w * four(weights, k.w, texel);
    }
  }
  return sum;
}
#endif

void main() {
  result = activate(product(ROW, TEXEL));
}
`;

export const SOFTPLUS_SUMS = /* glsl */ `${LAYOUT}${MATH}
uniform sampler2D x;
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
