// The two MapReduce forms over real Web Workers, as a series of things to show.

import { proxy } from 'comlink';
import type { ImageShape } from '../../../data/dataset';
import type { Message } from '../../../locales/message';
import { added, type Dense, type Rows } from '../../../methods/dense';
import { cutSplits, largestDifference, runExact, type Cluster, type Round } from '../../../runner/map-reduce/exact';
import type { Crew } from './use-workers';

export interface NodeOnShow {
  note?: Message;
  picture?: { values: Float32Array; image: ImageShape };
  progress?: number;
}

export interface Scene {
  /** How many pictures each mapper holds. */
  sizes: number[];
  mappers: NodeOnShow[];
  reducer: NodeOnShow;
  caption: Message;
}

export type Form = (crew: Crew, shares: number[], show: (scene: Scene) => void) => Promise<void>;

const SHOW_EVERY_MS = 100;
/** The sums of the pictures come once, and would be gone in a blink. */
const FIRST_ROUND_MS = 1500;

const pictureOf = ({ rows, columns, values }: Rows) => ({
  values: new Float32Array(values),
  image: { height: rows, width: columns },
});

async function gather({ hire, data: id, chosen }: Crew, shares: number[]) {
  const [reducer, ...mappers] = await Promise.all([0, ...shares].map(hire));
  const { data, settings } = await reducer.pictures(id, chosen);
  const splits = cutSplits(data, shares).map(({ split }) => split);
  return { reducer, mappers, data, settings, splits, sizes: splits.map(({ rows }) => rows) };
}

function nodesOf({ emitted, done }: Round): Pick<Scene, 'mappers' | 'reducer'> {
  const node = (count: number, sum?: Dense): NodeOnShow => ({
    note: { key: 'mapReduce.sumOver', values: { examples: count } },
    picture: sum && pictureOf(sum),
  });
  const total = emitted.reduce((total, { count }) => total + count, 0);
  return {
    mappers: emitted.map(({ count, sum }) => node(count, sum)),
    reducer: { ...node(total, added(emitted.flatMap(({ sum }) => sum ?? []))), progress: done },
  };
}

export const exact: Form = async (crew, shares, show) => {
  const { reducer, mappers, data, settings, sizes } = await gather(crew, shares);
  // comlink's types do not follow the objects within an exposed one, though its calls do.
  const cluster = { reducer: reducer.reducer, mappers: mappers.map(({ mapper }) => mapper) } as unknown as Cluster;
  let scene!: Scene;

  async function follow(shares: number[], onRound: (round: Round) => unknown) {
    const rounds = runExact(cluster, shares, data, settings);
    for (let shownAt = -Infinity; ;) {
      const next = await rounds.next();
      if (next.done) return next.value;
      if (performance.now() - shownAt < SHOW_EVERY_MS && next.value.done < 1) continue;
      await onRound(next.value);
      shownAt = performance.now();
    }
  }

  const spread = await follow(shares, async (round) => {
    show((scene = { sizes, ...nodesOf(round), caption: { key: `mapReduce.rounds.${round.kind}` } }));
    if (round.kind === 'moments') await new Promise((resolve) => setTimeout(resolve, FIRST_ROUND_MS));
  });
  const alone = await follow([1], ({ done }) =>
    show({ ...scene, reducer: { ...scene.reducer, progress: done }, caption: { key: 'mapReduce.checking' } }),
  );
  const values = {
    spread: spread.accuracy.toFixed(3),
    alone: alone.accuracy.toFixed(3),
    difference: largestDifference(spread.weights, alone.weights),
  };
  show({ ...scene, caption: { key: 'mapReduce.exactResult', values } });
};

export const ensemble: Form = async (crew, shares, show) => {
  const { reducer, mappers, data, splits, sizes } = await gather(crew, shares);
  const nodes: NodeOnShow[] = splits.map(() => ({ progress: 0 }));
  const update = (i: number, node: NodeOnShow) => {
    nodes[i] = node;
    show({ sizes, mappers: [...nodes], reducer: {}, caption: { key: 'mapReduce.members' } });
  };
  const members = await Promise.all(
    splits.map(async (split, i) => {
      const member = await mappers[i].trainMember(
        split,
        crew.chosen,
        proxy((progress: number) => update(i, { progress })),
      );
      update(i, { picture: member.fitted?.P && pictureOf(member.fitted.P) });
      return member;
    }),
  );
  const { accuracy, memberAccuracies } = await reducer.vote(members, data);
  const scored = (accuracy = NaN): Message => ({
    key: 'mapReduce.accuracy',
    values: { accuracy: accuracy.toFixed(3) },
  });
  show({
    sizes,
    mappers: nodes.map((node, i) => ({ ...node, note: scored(memberAccuracies[i]) })),
    reducer: { note: scored(accuracy) },
    caption: { key: 'mapReduce.ensembleResult' },
  });
};
