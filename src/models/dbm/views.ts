import * as tf from '@tensorflow/tfjs-core';
import { readAll, type Matrix } from '../../kernels/matrix';
import { asRbm, conditional, evenLayers, meanField, meanFieldBound } from '../../learning/dbm';
import { drawStory } from '../dbn/views/diagram';
import { filterViews } from '../dbn/views/layers';
import { pretrainingStory } from '../dbn/views/stories';
import { exampleOf, type Subject } from '../rbm/probes/subject';
import { SHORT_LIFE } from '../rbm/subject';
import { probeViews } from '../rbm/views/probes';
import type { State, TrainerContext, ViewMakers } from '../trainer';
import { reconstructAt, settle } from './measure';
import { asStack, type DbmSettings } from './spec';
import { jointStory } from './story';
import { chainsOf, isMiddle, thetasOf, type DbmTrace } from './update';

export interface Round {
  /** μ₁, μ₂, … */
  layers: Float32Array[];
  /** p(v | μ₁) */
  reconstruction: Float32Array;
  /** Before ln Z is taken off. */
  bound: number;
}

declare module '../views' {
  interface ViewTable {
    /** Mean field on one held-out example. Round 0 is the single pass up. */
    settling: { request: { example: number }; view: { example: Float32Array; rounds: Round[] } };
    /** p(v | h₁) of the first persistent chains [count, visible]; none in pre-training. */
    fantasies: { request: { count: number }; view: { count: number; pictures: Float32Array } };
  }
}

/** The machine as the RBM of its even and its odd layers. */
export function subjectOf(state: State, settings: DbmSettings): Subject {
  const visible = state.theta1.rows - 1;
  const chains = chainsOf(state, settings);
  return {
    // The chains' odd layers are the even ones of what lies above the data.
    ...(chains
      ? { chains: evenLayers(chains.slice(1)), start: 'chains', sweeps: SHORT_LIFE.chains }
      : { start: 'data', sweeps: SHORT_LIFE.data }),
    rbm: asRbm(thetasOf(state, settings)),
    scale: () => 'grey',
    encode: (v) => evenLayers(settle(state, settings, v)),
    decode: (even) => even.device.compute([even], (even) => [tf.slice(even, [0, 0], [-1, visible])])[0],
  };
}

async function readRound(thetas: Matrix[], mu: Matrix[]): Promise<Round> {
  const shown = [conditional(thetas, mu, 0), meanFieldBound(thetas, mu), ...mu.slice(1)];
  const [reconstruction, [bound], ...layers] = await Promise.all(shown.map((matrix) => matrix.device.read(matrix)));
  return { layers, reconstruction, bound };
}

export function dbmViews(context: TrainerContext<DbmSettings>): ViewMakers<DbmSettings, DbmTrace> {
  const { test, device } = context;
  return {
    ...filterViews(test, settle),
    ...probeViews<DbmSettings, DbmTrace>(context, ({ state, tick }) => subjectOf(state, tick.settings)),

    stack(moment, request) {
      const {
        tick,
        next: { trace },
      } = moment;
      const stacked = { ...moment, tick: { ...tick, settings: asStack(tick.settings) } };
      const story =
        trace.kind === 'joint'
          ? jointStory(trace, moment)
          : pretrainingStory(trace, stacked, (l) => isMiddle(tick.settings, l));
      return drawStory(story, moment, request);
    },

    async reconstructions({ state, tick: { settings, stage } }, request) {
      const count = Math.min(request.count, test.rows);
      const data = test.given(0, count);
      const read = await readAll({ data, reconstructions: reconstructAt(state, settings, data, stage).back });
      return { count, scale: 'grey', ...read };
    },

    async settling({ state, tick: { settings } }, request) {
      const thetas = thetasOf(state, settings);
      const v = exampleOf(test, request.example);
      const rounds = meanField(thetas, v, settings.meanFieldSteps, true).map((mu) => readRound(thetas, mu));
      return { example: await device.read(v), rounds: await Promise.all(rounds) };
    },

    async fantasies({ state, tick: { settings }, next: { trace } }, request) {
      if (trace.kind !== 'joint') return { count: 0, pictures: new Float32Array() };
      const count = Math.min(request.count, settings.chains);
      const pictures = conditional(thetasOf(state, settings), trace.chains, 0);
      return { count, pictures: (await device.read(pictures)).slice(0, count * pictures.columns) };
    },
  };
}
