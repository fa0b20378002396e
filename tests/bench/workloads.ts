// A file of data for every model, at the size of its default set and at ten times that. No default was chosen on it.

import { mkdirSync, writeFileSync } from 'node:fs';
import type { Dataset, ImageShape } from '../../src/data/dataset';
import { writeNpz } from '../../src/data/formats/npz';
import { profileOf } from '../../src/data/profile';
import { normal } from '../../src/kernels/random';
import type { Settings } from '../../src/models/options';
import { MODELS } from '../../src/models/registry';
import { resolveSettings } from '../../src/models/spec';
import { builtIn } from '../support/runs';
import { ratio, type Table } from './suite';

const FOLDER = 'build/bench';
const SIZES = [1, 10];

/** A Boltzmann machine's default set is a matrix of weights, which has no rows to multiply. */
const SOURCES: Record<string, string> = { boltzmann: 'small-bars' };
/** The same passes at both sizes, so that ten times the rows is ten times the work. */
const SHORT: Settings = { epochs: 2, splits: 1 };

export interface Workload {
  model: string;
  file: string;
  settings: Settings;
}

/** Pictures and counts move along by one more column in each copy, and measurements get noise. */
function copiesOf({ values, image }: Dataset, times: number) {
  const moves = image !== undefined || values instanceof Uint8Array;
  const copies = new (values instanceof Uint8Array ? Uint8Array : Float32Array)(values.length * times);
  for (let copy = 0; copy < times; copy++) {
    const moved = values.map((value, at) =>
      moves ? values[(at + copy + 1) % values.length] : value * (1 + 0.05 * normal(copy, at)),
    );
    copies.set(moved, copy * values.length);
  }
  return copies;
}

/** Every second line, as ten times the built-in walks are more values than a file may hold. */
function halved(films: Dataset, { height, width }: ImageShape): Dataset {
  const values = films.values.slice(0, films.values.length / 2);
  for (let at = 0; at < values.length; at += width) values.set(films.values.subarray(2 * at, 2 * at + width), at);
  return { ...films, values, image: { height: height / 2, width } };
}

function npzOf(given: Dataset, times: number): Uint8Array {
  const data = given.frame ? halved(given, given.frame) : given;
  const { rows, columns, image, frame, groups, labels } = data;
  const frames = frame ? rows / new Set(groups).size : 1;
  const count = (times * rows) / frames;
  const shape = [count, ...(frame ? [frames] : []), ...(image ? [image.height, image.width] : [columns])];
  const y = labels && new Int32Array(count).map((_, i) => labels[(i * frames) % rows]);
  return writeNpz({ x: { shape, values: copiesOf(data, times) }, ...(y && { y: { shape: [count], values: y } }) });
}

/** A row for each model, whose cells are the figure at the default size, at ten times that, and their ratio. */
export async function atBothSizes(
  only: string[],
  measure: (workload: Workload) => Promise<Record<string, number>>,
): Promise<Table['rows']> {
  mkdirSync(FOLDER, { recursive: true });
  const rows: Table['rows'] = [['', '', '1×', '10×', 'growth']];
  for (const spec of MODELS.filter(({ id }) => !only.length || only.includes(id))) {
    const model = spec.id;
    console.error(model);
    const data = await builtIn(SOURCES[model] ?? spec.data);
    // A larger set would get other defaults.
    const short = Object.fromEntries(Object.entries(SHORT).filter(([name]) => spec.options[name]));
    const settings = resolveSettings(spec, profileOf(data), short);
    const figures: Record<string, number>[] = [];
    for (const times of SIZES) {
      const file = `${FOLDER}/data.npz`;
      writeFileSync(file, npzOf(data, times));
      figures.push(await measure({ model, file, settings }));
    }
    const [small, large] = figures;
    for (const name of Object.keys(small))
      rows.push([model, name, Math.round(small[name]), Math.round(large[name]), ratio(large[name], small[name])]);
  }
  return rows;
}
