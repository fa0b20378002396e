import { LAYOUT } from './layout';
import { ADD_SET_ROWS } from './math';

/** Term n, whose v holds bits if BINARY_n is set. */
const term = (n: number) => /* glsl */ `
#if TERMS > ${n}
#if BINARY_${n}
uniform usampler2D v${n};
#define TERM_${n} binaryTerm
#else
uniform sampler2D v${n};
#define TERM_${n} floatTerm
#endif
uniform sampler2D h${n};
uniform int examples${n};
uniform float scale${n};
#endif
`;

/** The sum of TERMS terms. The last row of the output belongs to the 1 of [v 1], the last column to that of [h 1]. */
const SUM_OF_TERMS = /* glsl */ `${LAYOUT}${ADD_SET_ROWS}${term(0)}${term(1)}
// The last column may begin a texel that h does not have.
int texelOfH() {
  return min(TEXEL, texelsPerRow(columns - 1) - 1);
}

vec4 withLastColumn(vec4 products, float sumOfV) {
  return mix(products, vec4(sumOfV), equal(columnsOf(TEXEL), ivec4(columns - 1)));
}

vec4 binaryTerm(usampler2D v, sampler2D h, int examples) {
  int texel = texelOfH();
  vec4 products = vec4(0.0);
  float sumOfV = 0.0;
  for (int first = 0; first < examples; first += 32) {
    addSetRows(columnWord(v, ROW, first), first, 1, h, texel, products, sumOfV);
  }
  return withLastColumn(products, sumOfV);
}

vec4 floatTerm(sampler2D v, sampler2D h, int examples) {
  int texel = texelOfH();
  int unit = min(ROW, rows - 2);
  vec4 products = vec4(0.0);
  float sumOfV = 0.0;
  for (int example = 0; example < examples; example++) {
    float factor = ROW == unit ? one(v, example, unit) : 1.0;
    if (factor != 0.0) products += factor * four(h, example, texel);
    sumOfV += factor;
  }
  return withLastColumn(products, sumOfV);
}

vec4 sumOfTerms() {
  vec4 sum = vec4(0.0);
#if TERMS > 0
  sum += scale0 * TERM_0(v0, h0, examples0);
#endif
#if TERMS > 1
  sum += scale1 * TERM_1(v1, h1, examples1);
#endif
  return sum;
}
`;

export const STATISTICS = /* glsl */ `${SUM_OF_TERMS}
out vec4 result;

void main() {
  result = asOutput(sumOfTerms());
}
`;

/** The StepRule of ../../device.ts. */
export const STEP = /* glsl */ `${SUM_OF_TERMS}
uniform sampler2D parameters;
uniform sampler2D wholeDirection;
uniform sampler2D oldM;
uniform sampler2D oldS;
uniform float decay, mKeep, mGain, sKeep, sGain, sScale, epsilon, alongM, alongG;

layout(location = 0) out vec4 newParameters;
#if MOMENTS > 0
layout(location = 1) out vec4 newM;
#endif
#if MOMENTS > 1
layout(location = 2) out vec4 newS;
#endif

void main() {
#if WHOLE_DIRECTION
  vec4 direction = four(wholeDirection, ROW, TEXEL);
#else
  vec4 direction = sumOfTerms();
#endif
  vec4 theta = four(parameters, ROW, TEXEL);
  vec4 weights = zeroPadded(theta, TEXEL, ROW < rows - 1 ? columns - 1 : 0);
  vec4 g = decay * weights - direction;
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
