import { expect, test } from 'vitest';
import { walkers } from '../../src/data/datasets/walkers';
import { groupsOfPaths, unrollFilms } from '../../src/data/import/films';
import { placeFiles } from '../../src/data/import/folders';
import type { InputFile } from '../../src/data/import/reading';
import { normal, uniform } from '../../src/kernels/random';
import { mean, sum } from '../../src/learning/numbers';
import { backgroundOf } from '../../src/methods/gait/background';
import { largestBody, opening } from '../../src/methods/gait/masks';
import { bilinear, normalise } from '../../src/methods/gait/normalise';
import { guessInput, walksOf } from '../../src/models/gait/films';
import { followWalk } from '../../src/models/gait/pipeline';

const drawn = (...lines: string[]) => ({
  mask: Uint8Array.from(lines.join(''), (mark) => Number(mark === '#')),
  shape: { height: lines.length, width: lines[0].length },
});

test('the background is found behind something that stands in the first frames', () => {
  const pixels = new Uint8Array(60).map((_, t) => (t < 8 || (t > 30 && t < 36) ? 30 : 180) + 4 * normal(1, t));
  expect(Math.abs(backgroundOf({ height: 1, width: 1, frames: 60, pixels })[0] - 180)).toBeLessThan(4);
});

test('opening is erosion and then dilation, and is idempotent', () => {
  const shape = { height: 21, width: 33 };
  const mask = new Uint8Array(21 * 33).map((_, i) => Number(uniform(2, i) < 0.8));
  const around = (of: Uint8Array, at: number) =>
    [-1, 0, 1].flatMap((dy) =>
      [-1, 0, 1].map((dx) => (((at % 33) + dx + 34) % 34 < 33 ? (of[at + dy * 33 + dx] ?? 0) : 0)),
    );
  const eroded = mask.map((_, at) => Math.min(...around(mask, at)));
  const opened = opening(mask, shape);
  expect(opened).toEqual(eroded.map((_, at) => Math.max(...around(eroded, at))));
  expect(sum(opened)).toBeGreaterThan(100);
  expect(opening(opened, shape)).toEqual(opened);
});

test('the largest part is joined at corners, and only closed gaps are filled', () => {
  const { mask, shape } = drawn('##.....', '....#..', '...#.#.', '....#..', '...#.#.');
  expect(largestBody(mask, shape)).toMatchObject({ left: 3, top: 1, mask: drawn('.#.', '###', '.#.', '#.#').mask });
});

test('bilinear sampling reproduces a ramp, and a silhouette is centred on its centroid', () => {
  const ramp = new Float64Array(35).map((_, at) => 2 * (at % 7) - 3 * Math.floor(at / 7));
  expect(bilinear(ramp, { height: 5, width: 7 }, 2.3, 1.8)).toBeCloseTo(2 * 2.3 - 3 * 1.8, 12);
  const { mask, shape } = drawn('##...', '##...', '##...', '##...', '##...', '##...', '##...', '#####');
  const square = normalise(largestBody(mask, shape)!, 64);
  expect(sum(square.map((on, at) => on * (at % 64))) / sum(square)).toBeCloseTo(31.5, 0);
});

const { dataset, gaits } = walkers(6, 1);
const PIPELINE = { input: 'frames', threshold: 25, side: 48, period: 'step' } as const;
const followed = walksOf(dataset, dataset, 'frames').map(({ film }) => followWalk(film, PIPELINE));

test('each walker’s step is recovered within one frame', () => {
  followed.forEach(({ periods }, walk) => {
    expect(periods.length).toBeGreaterThanOrEqual(3);
    expect(Math.abs(mean(periods.map(([first, end]) => end - first)) - gaits[walk].framesPerStep)).toBeLessThan(1);
  });
});

test('frames, silhouettes and energy images are told apart', () => {
  const asData = (pictures: ArrayLike<number>[], height: number, film: boolean) => {
    const values = new Float32Array(pictures.length * height * 48);
    pictures.forEach((picture, i) => values.set(picture, i * height * 48));
    const image = { height, width: 48 };
    return { rows: pictures.length, columns: height * 48, values, image, ...(film && { frame: image }) };
  };
  expect(guessInput(dataset)).toBe('frames');
  expect(guessInput(asData(followed[0].silhouettes, 48, true))).toBe('aligned');
  expect(guessInput(asData(followed[0].silhouettes, 70, true))).toBe('silhouettes');
  expect(
    guessInput(
      asData(
        followed.flatMap(({ energies }) => energies),
        48,
        false,
      ),
    ),
  ).toBe('energy');
});

test('folders and long arrays become sequences', () => {
  const placed = (paths: string[]) => placeFiles(paths.map((path) => ({ path }) as InputFile));
  expect(groupsOfPaths(placed(['a/1/x.png', 'a/1/y.png', 'a/2/x.png', 'b/1/x.png']), ['a', 'a', 'a', 'b'])).toEqual(
    Int32Array.of(0, 0, 1, 2),
  );
  expect(groupsOfPaths(placed(['train/a/x.png', 'train/b/x.png', 'test/a/x.png']), ['a', 'b', 'a'])).toBeUndefined();
  const films = {
    ...dataset,
    rows: 6,
    columns: 48 * dataset.columns,
    groups: undefined,
    labels: Int32Array.of(0, 1, 2, 3, 4, 5),
  };
  const { rows, columns, groups, labels } = dataset;
  expect({ ...unrollFilms(films), values: undefined }).toMatchObject({ rows, columns, groups, labels });
});
