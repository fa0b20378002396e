import type { Dataset, Examples } from '../../data/dataset';
import { subkey } from '../../kernels/random';
import type { Job } from '../../learning/job';
import { columnMeans } from '../../learning/numbers';
import { Refusal } from '../../locales/message';
import { during } from '../../methods/steps';
import { cosines } from '../../methods/verification';
import type { Prepared, Source } from '../trainer';
import { albumOf, pairsOf, withCopies, type Album } from './copies';
import { castRoles, picturesIn, ROLES, type Role } from './people';
import { inputsOf, preprocessAll } from './preprocess';
import { inputSide, type FaceSettings } from './spec';

/** Pairs grow as the square. */
const MOST_COMPARED = 400;
/** As many training faces as this fix their mean well enough. */
const MOST_AVERAGED = 500;

export interface Faces extends Prepared {
  /** As the network gets them. Those of `train` are for the mean of the features. */
  faces: Record<Role, Examples>;
  people: Record<Role, number>;
  /** Rows i and i + rows/2 show one person. */
  pairs: Examples;
  /** The test faces, preprocessed. */
  photos: Album;
  /** The test faces as they were read, and the cosines between their centred pixels. */
  raw: Dataset;
  pixelCosines: Float32Array;
}

function checkComparable({ labels = new Int32Array() }: Examples): void {
  const people = new Set(labels).size;
  if (people < 2 || people === labels.length) throw new Refusal('face.noPairs');
}

export async function* prepare({ data, settings, fitted, key }: Source<FaceSettings>): Job<Faces> {
  const roles = fitted ? Array.from(fitted.roles.values, (role) => ROLES[role]) : castRoles(data, settings.testShare);
  const { size } = settings;
  const own = yield* during(0, 0.2, preprocessAll(data, settings));
  const tested = data.test ? yield* during(0.2, 0.25, preprocessAll({ ...data, ...data.test }, settings)) : own;
  const inputs = (from: number, to: number, of: Album) => during(from, to, inputsOf(of, settings));
  const album = (role: Role, all: Examples, most?: number) =>
    albumOf(picturesIn(role, roles, all, size ** 2, most), size);

  const raw = { ...data, ...picturesIn('test', roles, data.test ?? data, data.columns, MOST_COMPARED) };
  checkComparable(raw);
  const trained = album('train', own);
  const photos = album('test', tested, MOST_COMPARED);
  // A saved model may be applied to strangers alone.
  const strangers = trained.rows === 0;
  const faces = {
    train: yield* inputs(0.25, 0.28, strangers ? photos : album('train', own, MOST_AVERAGED)),
    validation: yield* inputs(0.28, 0.29, album('validation', own, MOST_COMPARED)),
    test: yield* inputs(0.29, 0.3, photos),
  };
  const known = strangers ? raw : picturesIn('train', roles, data, data.columns);
  // Who a stranger is must not shape the score, so each of their pictures is paired with itself.
  const pairs = pairsOf(strangers ? { ...photos, labels: undefined } : trained, size, subkey(key, -1));

  const classes = [...roles.keys()].filter((person) => roles[person] === 'train');
  const labels = trained.labels!.map((person) => classes.indexOf(person));
  const learnt = data.complete
    ? { ...(yield* inputs(0.3, 0.95, albumOf(own, size))), labels: undefined, complete: true }
    : {
        ...(yield* inputs(0.3, 0.95, withCopies({ ...trained, labels }, settings, key))),
        test: { ...faces.test, labels: undefined },
      };
  const side = inputSide(settings);
  const count = (role: Role) => new Set(faces[role].labels).size;
  return {
    data: {
      ...learnt,
      columns: side ** 2,
      image: { height: side, width: side },
      classNames: classes.map((person) => data.classNames![person]),
    },
    fitted: {
      roles: { rows: 1, columns: roles.length, values: Float32Array.from(roles, (role) => ROLES.indexOf(role)) },
    },
    faces,
    people: { train: classes.length, validation: count('validation'), test: count('test') },
    pairs: yield* inputs(0.95, 1, pairs),
    photos,
    raw,
    pixelCosines: cosines(raw, columnMeans(known.values, data.columns)),
  };
}
