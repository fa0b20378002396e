import { randomInt, randomLcg, randomNormal } from 'd3-random';
import type { Dataset } from '../dataset';
import { picturesOf, times } from './pictures';

const square = (side: number) => ({ height: side, width: side });

/** Any choice of whole columns or of whole rows, with the blank and the full picture counted once. */
export function barsAndStripes(side: number): Dataset {
  const bars = times(2 ** side, (on) => ({ pixel: (_: number, x: number) => (on >> x) & 1, label: '|||' }));
  const stripes = times(2 ** side, (on) => ({ pixel: (y: number) => (on >> y) & 1, label: '≡' })).slice(1, -1);
  const pictures = [...bars, ...stripes];
  const suggested = { hidden: 16, k: 5, batch: pictures.length, rate: 0.1, decay: 0 };
  return { ...picturesOf(square(side), pictures), complete: true, suggested };
}

/** Four units, few enough to list every state: one pair or the other, now and then the middle pair. */
export function tiny(): Dataset {
  const rows = ['1100', '1100', '1100', '1100', '0011', '0011', '0011', '0110'];
  const pictures = rows.map((row) => ({ pixel: (_: number, x: number) => Number(row[x]) }));
  const suggested = { hidden: 3, k: 5, batch: rows.length, rate: 0.1, decay: 0 };
  return { ...picturesOf({ height: 1, width: 4 }, pictures), complete: true, suggested };
}

/** Real values: a bright and a dark spot in noise, labelled by the half that holds the bright one. */
export function blobs(): Dataset {
  const side = 10;
  const source = randomLcg(0.1);
  const noise = randomNormal.source(source)(0, 0.3);
  const spot = () => {
    const [top, left] = times(2, () => source() * (side - 1));
    return { left, at: (y: number, x: number) => 3 * Math.exp(-((y - top) ** 2 + (x - left) ** 2) / 5) };
  };
  const pictures = times(3000, () => {
    const [bright, dark] = times(2, spot);
    const label = bright.left < (side - 1) / 2 ? '◧' : '◨';
    return { pixel: (y: number, x: number) => bright.at(y, x) - dark.at(y, x) + noise(), label };
  });
  return { ...picturesOf(square(side), pictures), suggested: { hidden: 36 } };
}

/** One-hot groups: each row of the picture has one pixel on, at most a step from the one above. */
export function paths(): Dataset {
  const side = 8;
  const below = randomInt.source(randomLcg(0.2));
  const pictures = times(3000, () => {
    let column = below(side)();
    const columns = times(side, () => (column = Math.min(Math.max(column + below(3)() - 1, 0), side - 1)));
    return { pixel: (y: number, x: number) => Number(columns[y] === x) };
  });
  return { ...picturesOf(square(side), pictures), suggested: { hidden: 25, visible: 'softmax' } };
}

/** Counts: each document draws 40 to 80 of 25 words from two topics, and a topic is a row or a column of words. */
export function topics(): Dataset {
  const side = 5;
  const below = randomInt.source(randomLcg(0.3));
  const pictures = times(2000, () => {
    const chosen = times(2, below(2 * side));
    const counts = new Uint8Array(side * side);
    for (let left = below(40, 81)(); left > 0; left--) {
      const topic = chosen[below(2)()];
      const along = below(side)();
      counts[topic < side ? topic * side + along : along * side + topic - side]++;
    }
    return { pixel: (y: number, x: number) => counts[y * side + x] };
  });
  return { ...picturesOf(square(side), pictures), suggested: { hidden: 12, visible: 'counts' } };
}
