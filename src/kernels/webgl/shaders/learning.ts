import { LAYOUT, WRITE_STACKED } from './layout';
import { OUTER_PRODUCTS } from './outer-products';

/** Declares `mat4 term<n>()`, whose v holds bits if BINARY_<n> is set. */
const term = (n: number) => /* glsl */ `
#if TERMS > ${n}
uniform sampler2DArray h${n};
uniform int examples${n};
uniform float scale${n};
#if BINARY_${n}
uniform usampler2D v${n};
#else
uniform sampler2DArray v${n};
#endif

mat4 term${n}() {
  return scale${n} * outerProducts(v${n}, h${n}, examples${n});
}
#endif
`;

/** The sum of TERMS terms. A fragment joins one texel of [v 1] with one of [h 1], over all the examples. */
export const STATISTICS = /* glsl */ `${LAYOUT}${WRITE_STACKED}${OUTER_PRODUCTS}
mat4 outerProducts(usampler2D v, sampler2DArray h, int examples) {
  Reader hidden = readerOf(h, TEXEL, columns - 1);
  mat4 sum = mat4(0.0);
  for (int first = 0; first < examples; first += 32) {
    addSetRows(sum, columnWords(v, GROUP, first), first, 1, h, hidden);
  }
  return sum;
}

mat4 outerProducts(sampler2DArray v, sampler2DArray h, int examples) {
  Reader visible = readerOf(v, GROUP, rows - 1);
  Reader hidden = readerOf(h, TEXEL, columns - 1);
  mat4 sum = mat4(0.0);
  for (int example = 0; example < examples; example++) {
    vec4 factors = withOne(v, visible, example);
    if (factors != vec4(0.0)) sum += outerProduct(withOne(h, hidden, example), factors);
  }
  return sum;
}
${term(0)}${term(1)}
void main() {
  mat4 sum = term0();
#if TERMS > 1
  sum += term1();
#endif
  for (int i = 0; i < 4; i++) {
#if ONLY_UP
    sum[i] = zeroPadded(sum[i], TEXEL, columns - 1);
#elif ONLY_DOWN
    if (4 * GROUP + i == rows - 1) sum[i] = vec4(0.0);
#endif
  }
  writeBlock(sum);
}
`;

/** The StepRule of ../../device.ts. */
export const STEP = /* glsl */ `${LAYOUT}
uniform sampler2DArray parameters;
uniform sampler2DArray direction;
uniform sampler2DArray oldM;
uniform sampler2DArray oldS;
uniform float decay, mKeep, mGain, sKeep, sGain, sScale, epsilon, alongM, alongG;

layout(location = 0) out vec4 newParameters;
#if MOMENTS > 0
layout(location = 1) out vec4 newM;
#endif
#if MOMENTS > 1
layout(location = 2) out vec4 newS;
#endif

void main() {
  vec4 theta = four(parameters, ROW, TEXEL);
  vec4 weights = zeroPadded(theta, TEXEL, ROW < rows - 1 ? columns - 1 : 0);
  vec4 g = decay * weights;
#if HAS_DIRECTION
  g -= four(direction, ROW, TEXEL);
#endif
  vec4 change = alongG * g;
#if MOMENTS > 0
  vec4 m = mKeep * four(oldM, ROW, TEXEL) + mGain * g;
  change += alongM * m;
  newM = asOutput(m);
#endif
#if MOMENTS > 1
  vec4 s = sKeep * four(oldS, ROW, TEXEL) + sGain * g * g;
  change /= sqrt(sScale * s) + epsilon;
  newS = asOutput(s);
#endif
  newParameters = asOutput(theta - change);
}
`;
