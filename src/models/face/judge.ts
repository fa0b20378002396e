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
  /** The same score on the network's input, which shows what the network itself adds or loses. */
  input: Hearing;
  /** Absent where the validation people give no pairs of both kinds. */
  validation?: Hearing & { threshold: number };
}

/** Scores every claim by the features of the highest layer that has begun to learn. To be called within `tidy`. */
export function judgeOf({ prepared, data, partOf }: TrainerContext<FaceSettings, Faces>) {
  const { faces, pairs, pixelCosines } = prepared;
  const people = faces.validation.labels!;
  const validates = new Set(people).size > 1 && new Set(people).size < people.length;
  const [train, test, paired] = [faces.train, faces.test, pairs].map(partOf);
  const validation = validates ? partOf(faces.validation) : test;

  const listed = ({ frames, whiten }: FaceSettings) => {
    const claims = claimsAmong(test.labels!, frames);
    const { columns } = data;
    const differences = whiten ? differencesOf({ ...pairs, columns }) : undefined;
    const inputCosines = cosines({ ...faces.test, columns }, columnMeans(faces.train.values, columns), differences);
    const baselines = { pixels: hear(claims, pixelCosines), input: hear(claims, inputCosines) };
    return { frames, whiten, test: claims, validation: claimsAmong(people, frames), baselines };
  };
  let claims: ReturnType<typeof listed> | undefined;

  return async (state: State, settings: FaceSettings, depth?: number): Promise<Verdicts> => {
    const top = (part: Part) => passUp(state, settings, part.given(0, part.rows), depth).at(-1)!;
    const tops = { train: top(train), validation: top(validation), test: top(test), paired: top(paired) };
    const { columns } = tops.test;
    const read = await readAll(tops);
    const mean = columnMeans(read.train, columns);
    const differences = settings.whiten ? differencesOf({ rows: pairs.rows, columns, values: read.paired }) : undefined;
    if (claims?.frames !== settings.frames || claims.whiten !== settings.whiten) claims = listed(settings);
    const hearing = (role: 'validation' | 'test') =>
      hear(claims![role], cosines({ rows: faces[role].rows, columns, values: read[role] }, mean, differences));
    const tuning = validates ? hearing('validation') : undefined;
    return {
      test: hearing('test'),
      ...claims.baselines,
      validation: tuning && { ...tuning, threshold: bestThreshold(tuning.roc) },
    };
  };
}
