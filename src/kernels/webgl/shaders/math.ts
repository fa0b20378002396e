// GLSL lets cos be off by 2⁻¹¹, and log near 1 by more than its own value, so both are series here.

export const MATH = /* glsl */ `
vec4 sigmoid(vec4 x) {
  return 1.0 / (1.0 + exp(-x));
}

// It keeps a NaN, so that a diverged model shows. Metal may assume that there is none, so it compares bits, not floats.
vec4 relu(vec4 x) {
  ivec4 bits = floatBitsToInt(x);
  // As integers, the negative numbers run up to −∞, and the NaNs lie above it.
  return intBitsToFloat(bits * ivec4(greaterThan(bits, ivec4(-0x800000))));
}

// log(1 + x) = 2·atanh(x / (2 + x)), for −0.5 ≤ x ≤ 1.
vec4 log1p(vec4 x) {
  vec4 s = x / (2.0 + x);
  vec4 t = s * s;
  vec4 tail = 2.0 / 7.0 + t * (2.0 / 9.0 + t * (2.0 / 11.0 + t * (2.0 / 13.0)));
  return s * (2.0 + t * (2.0 / 3.0 + t * (2.0 / 5.0 + t * tail)));
}

// For 0 < x < 1, split as 2ⁿ · fraction with the fraction in [0.5, 1).
vec4 preciseLog(vec4 x) {
  ivec4 bits = floatBitsToInt(x);
  vec4 fraction = intBitsToFloat((bits & 0x007fffff) | 0x3f000000);
  return vec4((bits >> 23) - 126) * 0.6931471805599453 + log1p(fraction - 1.0);
}

// cos(2π·turns) for 0 ≤ turns ≤ 1, as the sine of an angle within ±π/2.
vec4 cosOfTurns(vec4 turns) {
  vec4 x = 6.283185307179586 * (abs(turns - 0.5) - 0.25);
  vec4 t = -x * x;
  return x * (1.0 + t * (1.0 / 6.0 + t * (1.0 / 120.0 + t * (1.0 / 5040.0 + t * (1.0 / 362880.0 + t / 39916800.0)))));
}

vec4 softplus(vec4 x) {
  return relu(x) + log1p(exp(-abs(x)));
}
`;

/** ../../random.ts, with the same bits. Needs MATH. */
export const RANDOM = /* glsl */ `
uniform uint key;

float uniformAt(uint stream, int index) {
  uint x = stream + uint(index) * 0x9e3779b9u;
  x = (x ^ (x >> 16)) * 0x7feb352du;
  x = (x ^ (x >> 15)) * 0x846ca68bu;
  return (float(int(x >> 9)) + 0.5) * (1.0 / 8388608.0);
}

vec4 uniformsAt(uint stream, ivec4 i) {
  return vec4(uniformAt(stream, i.x), uniformAt(stream, i.y), uniformAt(stream, i.z), uniformAt(stream, i.w));
}

vec4 normalsAt(ivec4 index) {
  return sqrt(-2.0 * preciseLog(uniformsAt(key, index))) * cosOfTurns(uniformsAt(~key, index));
}
`;
