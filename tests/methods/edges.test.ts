import { range, sum } from 'd3';
import { expect, test } from 'vitest';
import { uniform } from '../../src/kernels/random';
import { EDGE_MAPS_SIDE, edgeMapper } from '../../src/methods/edges';

/** The row and column of each map, clockwise from "brighter to the right". */
const COMPASS = ['12', '22', '21', '20', '10', '00', '01', '02'].map((place) => [...place].map(Number));
const mapAt = (maps: Uint8Array, [row, column]: number[]) =>
  range(64).map((cell) => maps[(8 * row + (cell >> 3)) * EDGE_MAPS_SIDE + 8 * column + (cell % 8)]);

/** By the law of sines, and with every pixel weighed for every cell. */
function reference(pixels: Uint8Array, side: number) {
  const within = (i: number) => Math.min(Math.max(i, 0), side - 1);
  const grey = (x: number, y: number) => pixels[within(y) * side + within(x)];
  const part = (direction: number) => (x: number, y: number) => {
    const [gx, gy] = [grey(x + 1, y) - grey(x - 1, y), grey(x, y + 1) - grey(x, y - 1)];
    const turn = Math.atan2(gy, gx) - (direction * Math.PI) / 4;
    const off = Math.abs(Math.atan2(Math.sin(turn), Math.cos(turn)));
    return Math.hypot(gx, gy) * Math.SQRT2 * Math.sin(Math.max(Math.PI / 4 - off, 0));
  };
  const tent = (pixel: number, cell: number) => Math.max(1 - Math.abs(((pixel + 0.5) * 8) / side - cell - 0.5), 0);
  const pooled = (value: typeof grey) =>
    range(64).map((cell) => {
      const weights = range(side * side).map(
        (at) => tent(at % side, cell % 8) * tent(Math.floor(at / side), cell >> 3),
      );
      return sum(weights, (weight, at) => weight * value(at % side, Math.floor(at / side))) / sum(weights);
    });
  const edges = range(8).map((direction) => pooled(part(direction)));
  const usual = sum(edges.flat()) / 512;
  return { picture: pooled(grey), edges: edges.map((map) => map.map((mean) => 80 * Math.sqrt(mean / usual))) };
}

test.each([8, 13, 37])('the maps of a picture %i pixels wide are those of the definition', (side) => {
  const pixels = new Uint8Array(side * side).map((_, at) => 256 * uniform(side, at));
  const edgesOf = edgeMapper(side);
  edgesOf(pixels.toReversed());
  const maps = edgesOf(pixels);
  const { picture, edges } = reference(pixels, side);
  const found = [[1, 1], ...COMPASS].flatMap((place) => mapAt(maps, place));
  const gaps = [picture, ...edges].flat().map((value, at) => Math.abs(Math.min(value, 255) - found[at]));
  expect(Math.max(...gaps)).toBeLessThan(0.501);
});

test('a flat picture has no edges', () => {
  const maps = edgeMapper(9)(new Uint8Array(81).fill(70));
  expect(new Set(mapAt(maps, [1, 1]))).toEqual(new Set([70]));
  expect(new Set(COMPASS.flatMap((place) => mapAt(maps, place)))).toEqual(new Set([0]));
});
