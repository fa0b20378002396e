import { readAll } from '../../kernels/matrix';
import { columnMeans } from '../../learning/numbers';
import { bestThreshold, claimsAmong, cosines, rocOf, scoresOf, type Claim, type Roc } from '../../methods/verification';
import { passUp } from '../dbn/stack';
import type { Part, State, TrainerContext } from '../trainer';
import type { Faces } from './pipeline';
import type { FaceSettings } from './spec';

/** As many training faces as this fix their mean well enough. */
const FACES_FOR_THE_MEAN = 500;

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
export function judgeOf({ prepared: { faces, pixelCosines }, partOf }: TrainerContext<FaceSettings, Faces>) {
  const people = faces.validation.labels!;
  const validates = new Set(people).size > 1 && new Set(people).size < people.length;
  const [train, test] = [faces.train, faces.test].map(partOf);
  const validation = validates ? partOf(faces.validation) : test;

  const listed = (frames: number) => {
    const claims = claimsAmong(test.labels!, frames);
    return { frames, test: claims, validation: claimsAmong(people, frames), pixels: hear(claims, pixelCosines) };
  };
  let claims = listed(1);

  return async (state: State, settings: FaceSettings, depth?: number): Promise<Verdicts> => {
    const top = (part: Part) =>
      passUp(state, settings, part.given(0, Math.min(part.rows, FACES_FOR_THE_MEAN)), depth).at(-1)!;
    const tops = { train: top(train), validation: top(validation), test: top(test) };
    const { columns } = tops.test;
    const read = await readAll(tops);
    const mean = columnMeans(read.train, columns);
    if (claims.frames !== settings.frames) claims = listed(settings.frames);
    const hearing = (role: 'validation' | 'test') =>
      hear(claims[role], cosines({ rows: faces[role].rows, columns, values: read[role] }, mean));
    const tuning = validates ? hearing('validation') : undefined;
    return {
      test: hearing('test'),
      pixels: claims.pixels,
      validation: tuning && { ...tuning, threshold: bestThreshold(tuning.roc) },
    };
  };
}
