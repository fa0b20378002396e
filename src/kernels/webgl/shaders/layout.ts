// The GLSL side of ../layout.ts, and the kernels that turn one layout into another.

/** Every kernel starts with this. `rows` and `columns` are the size of its output. */
export const LAYOUT = /* glsl */ `
uniform int rows;
uniform int columns;

#define ROW int(gl_FragCoord.y)
#define TEXEL int(gl_FragCoord.x)

int texelsPerRow(int length) {
  return (length + 3) >> 2;
}

ivec4 columnsOf(int texel) {
  return 4 * texel + ivec4(0, 1, 2, 3);
}

vec4 four(sampler2D floats, int row, int texel) {
  return texelFetch(floats, ivec2(texel, row), 0);
}

float one(sampler2D floats, int row, int column) {
  return four(floats, row, column >> 2)[column & 3];
}

// Selects rather than multiplies, which would leave a NaN in the padding.
vec4 zeroPadded(vec4 values, int texel, int length) {
  return mix(vec4(0.0), values, lessThan(columnsOf(texel), ivec4(length)));
}

vec4 asOutput(vec4 values) {
  return zeroPadded(values, TEXEL, columns);
}

// Bit n of word c is column 4·(first + n) + c of the row. first is a multiple of 32.
uvec4 rowWords(usampler2D bits, int row, int first) {
  return texelFetch(bits, ivec2(first + (row & 31), 2 * (row >> 5)), 0);
}

// Bit n is row first + n of the column. first is a multiple of 32.
uint columnWord(usampler2D bits, int column, int first) {
  return texelFetch(bits, ivec2(column >> 2, (first >> 4) + 1), 0)[column & 3];
}
`;

/** The main function of a kernel that writes bits, given `bvec4 areOn(int row, int texel)`. */
export const WRITE_BITS = /* glsl */ `
out uvec4 result;

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  bool alongRow = (at.y & 1) == 0;
  int firstRow = 32 * (at.y >> 1) + (alongRow ? at.x & 31 : 0);
  int firstTexel = alongRow ? at.x & ~31 : at.x;
  int rowsLeft = rows - firstRow;
  int texelsLeft = texelsPerRow(columns + 1) - firstTexel;
  int count = min(rowsLeft, texelsLeft) > 0 ? min(32, alongRow ? texelsLeft : rowsLeft) : 0;
  uvec4 words = uvec4(0u);
  for (int bit = count - 1; bit >= 0; bit--) {
    int row = firstRow + (alongRow ? 0 : bit);
    int texel = firstTexel + (alongRow ? bit : 0);
    // The column of ones may begin a texel that the source does not have.
    uvec4 on = uvec4(areOn(row, min(texel, texelsPerRow(columns) - 1)));
    ivec4 column = columnsOf(texel);
    words = (words << 1) | (on & uvec4(lessThan(column, ivec4(columns)))) | uvec4(equal(column, ivec4(columns)));
  }
  result = words;
}
`;

export const EXPAND_BITS = /* glsl */ `${LAYOUT}
uniform usampler2D x;
out vec4 result;

void main() {
  result = asOutput(vec4((rowWords(x, ROW, TEXEL & ~31) >> (TEXEL & 31)) & 1u));
}
`;

export const TRANSPOSE = /* glsl */ `${LAYOUT}
uniform sampler2D x;
out vec4 result;

void main() {
  ivec4 from = min(columnsOf(TEXEL), columns - 1);
  result = asOutput(vec4(one(x, from.x, ROW), one(x, from.y, ROW), one(x, from.z, ROW), one(x, from.w, ROW)));
}
`;

/** Closes up the padding: TensorFlow.js takes row-major values that run on from line to line. */
export const FLATTEN = /* glsl */ `${LAYOUT}
uniform sampler2D x;
out vec4 result;

float valueAt(int index) {
  int row = index / columns;
  return one(x, row, index - row * columns);
}

void main() {
  ivec4 index = min(columnsOf(ROW * texelsPerRow(columns) + TEXEL), rows * columns - 1);
  result = vec4(valueAt(index.x), valueAt(index.y), valueAt(index.z), valueAt(index.w));
}
`;

export const UNFLATTEN = /* glsl */ `${LAYOUT}
uniform sampler2D x;
out vec4 result;

float valueAt(int index) {
  int lineLength = 4 * textureSize(x, 0).x;
  int line = index / lineLength;
  return one(x, line, index - line * lineLength);
}

void main() {
  ivec4 index = ROW * columns + min(columnsOf(TEXEL), columns - 1);
  result = asOutput(vec4(valueAt(index.x), valueAt(index.y), valueAt(index.z), valueAt(index.w)));
}
`;
