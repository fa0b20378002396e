import type { ImageShape } from '../../data/dataset';
import { clamp } from '../../learning/numbers';
import { edgeMapper } from '../../methods/edges';
import { areaUnder, equalErrorRate, ratesAt } from '../../methods/verification';
import { depthAt } from '../dbn/measure';
import type { Moment, ViewMakers } from '../trainer';
import type { Hearing, judgeOf } from './judge';
import type { Role } from './people';
import type { Faces } from './pipeline';
import { preprocess } from './preprocess';
import type { FaceSettings } from './spec';

export interface RocCurve {
  far: Float32Array;
  /** 1 − FRR */
  accepted: Float32Array;
  auc: number;
  eer: number;
}

export interface Mistake {
  score: number;
  /** The photo, and the first of the frames that it was compared with. */
  pictures: Float32Array;
  people: [string, string];
}

declare module '../views' {
  interface ViewTable {
    /** Of the test people. Without a threshold, at the one that the validation people chose. */
    verification: {
      request: { threshold?: number };
      view: {
        threshold: number;
        far: number;
        frr: number;
        /** The share of each kind of claim in equal bins of the score, from −1 to 1. */
        genuine: Float32Array;
        impostor: Float32Array;
        features: RocCurve;
        input: RocCurve;
        pixels: RocCurve;
        accepted: Mistake[];
        rejected: Mistake[];
        people: Record<Role, number>;
      };
    };
    preprocessing: {
      request: { count: number };
      view: { count: number; image: ImageShape } & Record<'read' | 'resized' | 'ready' | 'edges', Float32Array>;
    };
  }
}

const BINS = 40;
const ROC_POINTS = 400;
const MISTAKES = 4;

function asGreys(pictures: Uint8Array[]): Float32Array {
  const greys = new Float32Array(pictures.length * pictures[0].length);
  pictures.forEach((picture, i) => greys.set(picture, i * picture.length));
  return greys.map((byte) => byte / 255);
}

function shares({ scores, isGenuine }: Hearing, genuine: boolean): Float32Array {
  const own = scores.filter((_, i) => isGenuine(i) === genuine);
  const bins = new Float32Array(BINS);
  for (const score of own) bins[clamp(Math.floor(((score + 1) / 2) * BINS), 0, BINS - 1)] += 1 / own.length;
  return bins;
}

/** Evenly spaced along the curve, whose FAR and FRR each move one way. */
function curveOf({ roc }: Hearing): RocCurve {
  const along = (i: number) => Math.floor(((roc.frr[i] - roc.far[i]) * ROC_POINTS) / 2);
  const kept = [...roc.far.keys()].filter((i) => i === 0 || along(i) !== along(i - 1)).reverse();
  return {
    far: Float32Array.from(kept, (i) => roc.far[i]),
    accepted: Float32Array.from(kept, (i) => 1 - roc.frr[i]),
    auc: areaUnder(roc),
    eer: equalErrorRate(roc),
  };
}

export function faceViews({ photos, raw, people }: Faces, judge: ReturnType<typeof judgeOf>): ViewMakers<FaceSettings> {
  // Three panels show one verdict, and a dragged threshold asks for it again and again.
  const verdicts = new WeakMap<Moment['next'], ReturnType<typeof judge>>();

  /** The worst first, and no photo twice. */
  function mistakes({ claims, scores }: Hearing, genuine: boolean, threshold: number): Mistake[] {
    const wrong = [...claims.keys()].filter((i) => claims[i].genuine === genuine && scores[i] < threshold === genuine);
    const shown = new Set<number>();
    const worst = wrong
      .sort((a, b) => Math.abs(scores[b] - threshold) - Math.abs(scores[a] - threshold))
      .map((i) => ({ score: scores[i], rows: [claims[i].photo, claims[i].frames[0]] }))
      .filter(({ rows }) => !rows.some((row) => shown.has(row)) && rows.every((row) => shown.add(row)));
    return worst.slice(0, MISTAKES).map(({ score, rows }) => ({
      score,
      pictures: asGreys(rows.map(photos.picture)),
      people: rows.map((row) => raw.classNames![raw.labels![row]]) as [string, string],
    }));
  }

  return {
    async verification({ state, next, tick: { settings, stage } }, request) {
      if (!verdicts.has(next)) verdicts.set(next, judge(state, settings, depthAt(settings, stage)));
      const { test, pixels, input, validation } = await verdicts.get(next)!;
      const threshold = request.threshold ?? clamp(validation?.threshold ?? 0, -1, 1);
      return {
        threshold,
        ...ratesAt(test.scores, test.isGenuine, threshold),
        genuine: shares(test, true),
        impostor: shares(test, false),
        features: curveOf(test),
        input: curveOf(input),
        pixels: curveOf(pixels),
        accepted: mistakes(test, false, threshold),
        rejected: mistakes(test, true, threshold),
        people,
      };
    },

    async preprocessing({ tick: { settings } }, request) {
      const count = Math.min(request.count, raw.rows);
      const steps = Array.from({ length: count }, (_, i) =>
        preprocess(raw, Math.floor((i * raw.rows) / count), settings),
      );
      const step = (name: keyof (typeof steps)[0]) => asGreys(steps.map((one) => one[name]));
      const edges = asGreys(steps.map(({ ready }) => ready).map(edgeMapper(settings.size)));
      return { count, image: raw.image!, read: step('read'), resized: step('resized'), ready: step('ready'), edges };
    },
  };
}
