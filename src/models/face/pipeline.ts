import type { Dataset, Examples } from '../../data/dataset';
import { resize } from '../../data/import/resize';
import { rangeOf } from '../../data/scaling';
import { subkey } from '../../kernels/random';
import type { Job } from '../../learning/job';
import { columnMeans } from '../../learning/numbers';
import { Refusal } from '../../locales/message';
import { equalise } from '../../methods/pictures';
import { cosines } from '../../methods/verification';
import type { Prepared, Source } from '../trainer';
import { pairsOf, withCopies } from './copies';
import { castRoles, picturesIn, ROLES, type Role } from './people';
import type { FaceSettings } from './spec';

/** Pairs grow as the square. */
const MOST_COMPARED = 400;
const ROWS_A_SLICE = 200;

export interface Faces extends Prepared {
  /** Preprocessed. Those of `train` are for the mean of the features. */
  faces: Record<Role, Examples>;
  people: Record<Role, number>;
  /** Rows i and i + rows/2 show one person. */
  pairs: Examples;
  /** The test faces as they were read, and the cosines between their centred pixels. */
  raw: Dataset;
  pixelCosines: Float32Array;
}

/** One picture as bytes, and after each step. */
export function preprocess(data: Dataset, row: number, { size, equalise: equalising }: FaceSettings) {
  const { columns, image, values } = data;
  const { min, max } = rangeOf(values);
  const own = values.subarray(row * columns, (row + 1) * columns);
  const read =
    own instanceof Uint8Array ? own : new Uint8Array(own.map((grey) => Math.round((255 * (grey - min)) / (max - min))));
  const resized = resize({ ...image!, pixels: read }, { height: size, width: size });
  return { read, resized, ready: equalising ? equalise(resized) : resized };
}

async function* preprocessAll(data: Dataset, settings: FaceSettings): Job<Examples> {
  const { rows, labels } = data;
  const values = new Uint8Array(rows * settings.size ** 2);
  for (let row = 0; row < rows; row++) {
    values.set(preprocess(data, row, settings).ready, row * settings.size ** 2);
    if (row % ROWS_A_SLICE === 0) yield row / rows;
  }
  return { rows, labels, values };
}

function checkComparable({ labels = new Int32Array() }: Examples): void {
  const people = new Set(labels).size;
  if (people < 2 || people === labels.length) throw new Refusal('face.noPairs');
}

export async function* prepare({ data, settings, fitted, key }: Source<FaceSettings>): Job<Faces> {
  const roles = fitted ? Array.from(fitted.roles.values, (role) => ROLES[role]) : castRoles(data, settings.testShare);
  const image = { height: settings.size, width: settings.size };
  const columns = settings.size ** 2;
  const own = yield* preprocessAll(data, settings);
  const tested = data.test ? yield* preprocessAll({ ...data, ...data.test }, settings) : own;

  const raw = { ...data, ...picturesIn('test', roles, data.test ?? data, data.columns, MOST_COMPARED) };
  checkComparable(raw);
  const trained = picturesIn('train', roles, own, columns);
  const test = picturesIn('test', roles, tested, columns, MOST_COMPARED);
  // A saved model may be applied to strangers alone.
  const faces = {
    train: trained.rows > 0 ? trained : test,
    validation: picturesIn('validation', roles, own, columns, MOST_COMPARED),
    test,
  };
  const known = trained.rows > 0 ? picturesIn('train', roles, data, data.columns) : raw;

  const classes = [...roles.keys()].filter((person) => roles[person] === 'train');
  const learnt = data.complete
    ? { ...own, labels: undefined, complete: true }
    : {
        ...withCopies({ ...trained, labels: trained.labels!.map((person) => classes.indexOf(person)) }, settings, key),
        test: { ...test, labels: undefined },
      };
  const count = (role: Role) => new Set(faces[role].labels).size;
  return {
    data: { ...learnt, columns, image, classNames: classes.map((person) => data.classNames![person]) },
    fitted: {
      roles: { rows: 1, columns: roles.length, values: Float32Array.from(roles, (role) => ROLES.indexOf(role)) },
    },
    faces,
    people: { train: classes.length, validation: count('validation'), test: count('test') },
    // Who a stranger is must not shape the score, so each of their pictures is paired with itself.
    pairs: pairsOf(trained.rows > 0 ? trained : { ...test, labels: undefined }, settings.size, subkey(key, -1)),
    raw,
    pixelCosines: cosines(raw, columnMeans(known.values, data.columns)),
  };
}
