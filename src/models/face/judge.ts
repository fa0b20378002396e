import { readAll } from '../../kernels/matrix';
import { columnMeans } from '../../learning/numbers';
import {
  bestThreshold,
  claimsAmong,
  cosines,
  differencesOf,
  rocOf,
  scoresOf,
  type Claim,
  type Roc,
} from '../../methods/verification';
import { passUp } from '../dbn/stack';
import type { Part, State, TrainerContext } from '../trainer';
import type { Faces } from './pipeline';
import type { FaceSettings } from './spec';

/** As many training faces as this fix their mean well enough. No other part is larger. */
const MOST_FACES = 500;

export interface Hearing {
  claims: Claim[];
  scores: Float32Array;
  isGenuine(index: number): boolean;
  roc: Roc;
}

function hear(claims: Claim[], between: Float32Array): Hearing {
  const scores = scoresOf(claims, between);
  const isGenuine = (index: number) => claims[index].genuine;
  return { claims, scores, isGenuine, roc: rocOf(scores, isGenuine) };
}

export interface Verdicts {
  test: Hearing;
  pixels: Hearing;
  /** Absent where the validation people give no pairs of both kinds. */
  validation?: Hearing & { threshold: number };
}

/** Scores every claim by the features of the highest layer that has begun to learn. To be called within `tidy`. */
export function judgeOf({ prepared: { faces, pairs, pixelCosines }, partOf }: TrainerContext<FaceSettings, Faces>) {
  const people = faces.validation.labels!;
  const validates = new Set(people).size > 1 && new Set(people).size < people.length;
  const [train, test, paired] = [faces.train, faces.test, pairs].map(partOf);
  const validation = validates ? partOf(faces.validation) : test;

  const listed = (frames: number) => {
    const claims = claimsAmong(test.labels!, frames);
    return { frames, test: claims, validation: claimsAmong(people, frames), pixels: hear(claims, pixelCosines) };
  };
  let claims = listed(1);

  return async (state: State, settings: FaceSettings, depth?: number): Promise<Verdicts> => {
    const top = (part: Part) => passUp(state, settings, part.given(0, Math.min(part.rows, MOST_FACES)), depth).at(-1)!;
    const tops = { train: top(train), validation: top(validation), test: top(test), paired: top(paired) };
    const { columns } = tops.test;
    const read = await readAll(tops);
    const mean = columnMeans(read.train, columns);
    const differences = settings.whiten ? differencesOf({ rows: pairs.rows, columns, values: read.paired }) : undefined;
    if (claims.frames !== settings.frames) claims = listed(settings.frames);
    const hearing = (role: 'validation' | 'test') =>
      hear(claims[role], cosines({ rows: faces[role].rows, columns, values: read[role] }, mean, differences));
    const tuning = validates ? hearing('validation') : undefined;
    return {
      test: hearing('test'),
      pixels: claims.pixels,
      validation: tuning && { ...tuning, threshold: bestThreshold(tuning.roc) },
    };
  };
}
