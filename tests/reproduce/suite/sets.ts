// Labelled sets that are as unlike one another as users' are.

import { readFileSync } from 'node:fs';
import { BUILT_IN } from '../../../src/data/built-in';
import type { Dataset, Examples } from '../../../src/data/dataset';
import { indexLabels } from '../../../src/data/import/labels';
import { normal } from '../../../src/kernels/random';
import { clamp } from '../../../src/learning/numbers';
import * as generated from './generated';

export interface Member {
  name: string;
  about: string;
  /** It was first measured when the rules were settled. */
  unseen?: boolean;
  load(): Dataset | Promise<Dataset>;
}

/** Without the settings that it brings, as a user's file has none. */
const builtIn = (id: string) => async (): Promise<Dataset> => ({
  ...(await BUILT_IN[id].load(async (path) => readFileSync(`public/${path}`))),
  suggested: undefined,
});

/** The columns of numbers in a table of `vega-datasets`, with their gaps. */
const published = (file: string, label: string) => (): Dataset => {
  const all: Record<string, unknown>[] = JSON.parse(readFileSync(`node_modules/vega-datasets/data/${file}`, 'utf8'));
  const records = all.filter((record) => record[label]);
  const names = Object.keys(records[0]).filter((name) =>
    records.every((record) => record[name] === null || typeof record[name] === 'number'),
  );
  const values = new Float32Array(records.flatMap((record) => names.map((name) => Number(record[name] ?? NaN))));
  const labels = records.map((record) => String(record[label]));
  return { rows: records.length, columns: names.length, values, ...indexLabels(labels, file) };
};

/** The first digits, at another size and in other tones. */
export const digits = (count: number, side: number, tone: (ink: number, noise: number) => number) => async () => {
  const data = await builtIn('mnist-small')();
  const columns = side * side;
  const redraw = ({ values, labels }: Examples, rows: number, key: number) => ({
    rows,
    labels: labels!.slice(0, rows),
    values: new Uint8Array(rows * columns).map((_, at) => {
      const [y, x] = [Math.floor(at / side) % side, at % side].map((place) => Math.floor(((place + 0.5) * 28) / side));
      const ink = values[Math.floor(at / columns) * 784 + y * 28 + x] / 255;
      return clamp(Math.round(tone(ink, normal(key, at))), 0, 255);
    }),
  });
  const image = { height: side, width: side };
  return { ...data, ...redraw(data, count, 1), columns, image, test: redraw(data.test!, data.test!.rows, 2) };
};

const members = (unseen: boolean, list: [string, string, Member['load']][]): Member[] =>
  list.map(([name, about, load]) => ({ name, about, load, unseen }));

export const SUITE = [
  ...members(false, [
    ['slope', 'Generated: values within 0–1', generated.slope],
    ['handful', 'Generated: ten rows a class', generated.handful],
    ['penguins', 'Palmer penguins, with gaps', published('penguins.json', 'Species')],
    ['weather', 'Seattle: skewed and unbalanced', builtIn('weather')],
    ['noisy', 'Generated: classes that overlap', generated.noisy],
    ['skewed', 'Generated: log-normal, in unlike units', generated.skewed],
    ['spectra', 'Generated: a faint peak on strong trends', generated.spectra],
    ['survey', 'Generated: one-hot answers', generated.survey],
    ['unbalanced', 'Generated: classes of 85, 12 and 3%', generated.unbalanced],
    ['sparse', 'Generated: bits, 1% of them on', generated.sparseBits],
    ['speeches', 'Word counts, by decade', builtIn('speeches')],
    ['genes', 'Generated: one column in twenty tells', generated.genes],
    ['digits', 'MNIST', builtIn('mnist-small')],
    ['inverted', 'MNIST, dark on white', digits(3000, 28, (ink) => 255 * (1 - ink))],
    ['faint', 'MNIST, pale and noisy on grey', digits(2000, 28, (ink, noise) => 110 + 25 * ink + 3 * noise)],
    ['large', 'MNIST, enlarged', digits(400, 100, (ink) => 255 * ink)],
  ]),
  ...members(true, [
    ['cars', 'Cars by origin, with gaps', published('cars.json', 'Origin')],
    ['films', 'Films by rating: skewed, many gaps', published('movies.json', 'MPAA Rating')],
    ['shares', 'Generated: rows that sum to 1', generated.shares],
    ['alphabet', 'Generated: 26 classes of whole numbers', generated.alphabet],
    ['needles', 'Generated: five columns tell', generated.needles],
    ['dense', 'Generated: bits, most of them on', generated.denseBits],
    ['faces', 'Generated: 80 people', builtIn('faces')],
    ['scans', 'MNIST, grey on paper, enlarged', digits(800, 64, (ink, noise) => 225 - 130 * ink + 6 * noise)],
  ]),
];
