// Every row of x with every row of U, as ../../device.ts describes.

import { LAYOUT } from './layout';
import { MATH } from './math';

export const PAIR_SCORES = /* glsl */ `${LAYOUT}${MATH}
uniform sampler2DArray x;
uniform sampler2DArray parameters;
uniform int inputs;
out vec4 result;

void main() {
  Grid grid = gridOf(parameters);
  vec4 scores = transpose(block(parameters, grid, TEXEL, columns, inputs >> 2))[inputs & 3];
  for (int texel = 0; texel < texelsPerRow(inputs); texel++) {
    vec4 own = four(x, ROW, texel);
    mat4 u = block(parameters, grid, TEXEL, columns, texel);
    mat4 terms = mat4(softplus(own + u[0]), softplus(own + u[1]), softplus(own + u[2]), softplus(own + u[3]));
    scores += zeroPadded(vec4(1.0), texel, inputs) * terms;
  }
  result = asOutput(scores);
}
`;

export const PAIR_SLOPES = /* glsl */ `${LAYOUT}${MATH}
uniform sampler2DArray own;
uniform sampler2DArray others;
uniform sampler2DArray weights;
uniform int count;
out vec4 result;

void main() {
  vec4 x = four(own, ROW, TEXEL);
  vec4 sum = vec4(0.0);
  for (int other = 0; other < count; other++) {
    vec4 slopes = sigmoid(x + four(others, other, TEXEL));
#if OF_PARAMETERS
    if (ROW < rows - 1) sum += four(weights, other, ROW >> 2)[ROW & 3] * withColumn(slopes, columns - 1, 1.0);
#else
    sum += four(weights, ROW, other >> 2)[other & 3] * slopes;
#endif
  }
  result = asOutput(sum);
}
`;
