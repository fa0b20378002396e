// The GLSL side of ../layout.ts, and the kernels that turn one layout into another.

/** Every kernel starts with this. `rows` and `columns` are the size of its output. */
export const LAYOUT = /* glsl */ `
uniform int rows;
uniform int columns;

#define ROW int(gl_FragCoord.y)
#define TEXEL int(gl_FragCoord.x)
// In a stacked output, a line stands for a group of four rows.
#define GROUP ROW

int texelsPerRow(int length) {
  return (length + 3) >> 2;
}

ivec4 columnsOf(int texel) {
  return 4 * texel + ivec4(0, 1, 2, 3);
}

// The last row stands in for those that the last group lacks.
ivec4 groupRows(int group, int length) {
  return min(columnsOf(group), length - 1);
}

// What it takes to find a row, plain or stacked. An inner loop asks for it once.
struct Grid {
  vec2 scale;
  int lastLayer;
};

Grid gridOf(sampler2DArray x) {
  ivec3 size = textureSize(x, 0);
  return Grid(1.0 / vec2(size.x, size.y * size.z), size.z - 1);
}

// Sampling clamps to the edge, and so skips the bounds checks that make texelFetch slower.
vec4 fetch(sampler2DArray x, Grid grid, int row, int texel) {
  vec3 at = vec3((vec2(texel, row) + 0.5) * grid.scale, row & grid.lastLayer);
  return textureLod(x, at, 0.0);
}

vec4 four(sampler2DArray x, int row, int texel) {
  return fetch(x, gridOf(x), row, texel);
}

// One texel from each row of a group, out of length rows. Element i is row i.
mat4 block(sampler2DArray x, Grid grid, int group, int length, int texel) {
  ivec4 row = groupRows(group, length);
  return mat4(
    fetch(x, grid, row.x, texel), fetch(x, grid, row.y, texel),
    fetch(x, grid, row.z, texel), fetch(x, grid, row.w, texel));
}

// Selects rather than multiplies, which would leave a NaN in the padding.
vec4 zeroPadded(vec4 values, int texel, int length) {
  return mix(vec4(0.0), values, lessThan(columnsOf(texel), ivec4(length)));
}

vec4 asOutput(vec4 values) {
  return zeroPadded(values, TEXEL, columns);
}

vec4 valuesOf(uvec4 words, uint bit) {
  return vec4(notEqual(words & bit, uvec4(0u)));
}

// Bit n of word c is column 4·(first + n) + c of the row. first is a multiple of 32.
uvec4 rowWords(usampler2D bits, int row, int first) {
  return texelFetch(bits, ivec2(first + (row & 31), 2 * (row >> 5)), 0);
}

// Bit n of word c is row first + n of column 4·texel + c. first is a multiple of 32.
uvec4 columnWords(usampler2D bits, int texel, int first) {
  return texelFetch(bits, ivec2(texel, (first >> 4) + 1), 0);
}
`;

export const WRITE_STACKED = /* glsl */ `
layout(location = 0) out vec4 row0;
layout(location = 1) out vec4 row1;
layout(location = 2) out vec4 row2;
layout(location = 3) out vec4 row3;

void writeBlock(mat4 values) {
  row0 = asOutput(values[0]);
  row1 = asOutput(values[1]);
  row2 = asOutput(values[2]);
  row3 = asOutput(values[3]);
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
  result = asOutput(valuesOf(rowWords(x, ROW, TEXEL & ~31), 1u << (TEXEL & 31)));
}
`;

export const FLATTEN = /* glsl */ `${LAYOUT}
uniform sampler2DArray x;
uniform int top;
uniform int left;
out vec4 result;

float valueAt(int index) {
  int row = index / columns;
  int column = left + index - row * columns;
  return four(x, top + row, column >> 2)[column & 3];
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
  int width = textureSize(x, 0).x;
  int line = (index >> 2) / width;
  return texelFetch(x, ivec2((index >> 2) - line * width, line), 0)[index & 3];
}

void main() {
  ivec4 index = ROW * columns + min(columnsOf(TEXEL), columns - 1);
  result = asOutput(vec4(valueAt(index.x), valueAt(index.y), valueAt(index.z), valueAt(index.w)));
}
`;
