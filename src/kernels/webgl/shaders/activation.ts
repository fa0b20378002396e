import { LAYOUT } from './layout';
import { MATH } from './math';

/** The Activation of ../../device.ts. */
export const ACTIVATION = /* glsl */ `${LAYOUT}${MATH}
uniform float beta;
uniform sampler2DArray betaOfRow;
uniform sampler2DArray base;

vec4 activate(vec4 x, int row, int texel) {
#if BETA_PER_ROW
  float share = four(betaOfRow, row, 0).x;
#else
  float share = beta;
#endif
  x *= share;
#if HAS_BASE
  x += (1.0 - share) * four(base, 0, texel);
#endif
#if SIGMOID
  x = sigmoid(x);
#elif RELU
  x = relu(x);
#elif METROPOLIS
  x = exp(-relu(-x));
#elif INVERSE_ROOT
  x = inversesqrt(max(x, 1e-24));
#endif
  return x;
}
`;
