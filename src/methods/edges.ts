// Where a picture grows brighter in each of eight directions. Pooled over cells, this changes little with pose or light.

const CELLS = 8;
/** The maps lie three by three, each at its point of the compass, around the picture itself. */
export const EDGE_MAPS_SIDE = 3 * CELLS;
const CENTRE = 4;
/** The grey of an edge of the picture's root-mean-square strength, which leaves room for its strongest. */
const USUAL_GREY = 80;

/** For each pixel along an axis, the cell before it and the share that goes to the next, and each cell's total share. */
function sharesOf(side: number) {
  const places = new Float64Array(side).map((_, pixel) => ((pixel + 0.5) * CELLS) / side + 0.5);
  const cells = Int32Array.from(places);
  const onward = places.map((place) => place % 1);
  const totals = new Float64Array(CELLS + 2);
  cells.forEach((cell, pixel) => {
    totals[cell] += 1 - onward[pixel];
    totals[cell + 1] += onward[pixel];
  });
  return { cells, onward, totals };
}

/**
 * Of square pictures of this side. A gradient is the sum of a part along the nearest axis and a part along the nearest
 * diagonal. Each is averaged under a tent around every cell's centre, and its square root is taken.
 */
export function edgeMapper(side: number): (pixels: Uint8Array) => Uint8Array {
  const { cells, onward, totals } = sharesOf(side);
  // Cells count from 1, as the tents' tails fall into one more cell at either end.
  const row = new Float64Array((CELLS + 2) * 9);
  const sums = new Float64Array((CELLS + 2) * row.length);

  function add(x: number, map: number, amount: number) {
    row[cells[x] * 9 + map] += amount * (1 - onward[x]);
    row[cells[x] * 9 + 9 + map] += amount * onward[x];
  }

  function pool(pixels: Uint8Array) {
    sums.fill(0);
    for (let y = 0; y < side; y++) {
      row.fill(0);
      for (let x = 0, at = y * side; x < side; x++, at++) {
        const gx = pixels[x < side - 1 ? at + 1 : at] - pixels[x > 0 ? at - 1 : at];
        const gy = pixels[y < side - 1 ? at + side : at] - pixels[y > 0 ? at - side : at];
        const excess = Math.abs(gx) - Math.abs(gy);
        add(x, CENTRE + (excess > 0 ? Math.sign(gx) : 3 * Math.sign(gy)), Math.abs(excess));
        add(x, CENTRE + Math.sign(gx) + 3 * Math.sign(gy), Math.SQRT2 * Math.min(Math.abs(gx), Math.abs(gy)));
        add(x, CENTRE, pixels[at]);
      }
      for (let i = 0, at = cells[y] * row.length; i < row.length; i++, at++) {
        sums[at] += row[i] * (1 - onward[y]);
        sums[at + row.length] += row[i] * onward[y];
      }
    }
  }

  function forEachMean(visit: (map: number, at: number, mean: number) => void) {
    for (let map = 0; map < 9; map++) {
      const corner = (Math.floor(map / 3) * EDGE_MAPS_SIDE + (map % 3)) * CELLS;
      for (let y = 1; y <= CELLS; y++) {
        for (let x = 1; x <= CELLS; x++) {
          const mean = sums[y * row.length + x * 9 + map] / (totals[y] * totals[x]);
          visit(map, corner + (y - 1) * EDGE_MAPS_SIDE + x - 1, mean);
        }
      }
    }
  }

  return (pixels) => {
    pool(pixels);
    let usual = 0;
    forEachMean((map, _, mean) => (usual += map === CENTRE ? 0 : mean / (8 * CELLS ** 2)));
    const maps = new Uint8ClampedArray(EDGE_MAPS_SIDE ** 2);
    forEachMean((map, at, mean) => (maps[at] = map === CENTRE ? mean : USUAL_GREY * Math.sqrt(mean / (usual || 1))));
    return new Uint8Array(maps.buffer);
  };
}
