// #/rbm/compare/rate=0.01/rate=0.1,k=5?… is two runs that change the main one; #/rbm/compare/rate is an experiment.

import { EXPERIMENTS, type Experiment } from '../models/experiments';
import { parseSetting, type Options, type Settings, type Value } from '../models/options';
import { specOf } from '../models/registry';
import type { Setup } from '../runner/session';
import { linkTo, mainRun } from './address';
import { partsCodec } from './codec';
import { firstToVary, valuesNear } from './variations';

export const RUNS_COMPARED = { fewest: 2, most: 4 };

export interface Comparison {
  base: Setup;
  /** What each run changes. */
  runs: Settings[];
  experiment?: Experiment;
}

/** For a run that changes nothing. */
const UNCHANGED = '-';
const RUN = partsCodec(',');

/** The link to two to four runs side by side, each of which changes some of `base`'s settings. */
export function compareLink(runs: Settings[], base = mainRun.setup): string | undefined {
  const write = (run: Settings) => RUN.encode(Object.fromEntries(Object.entries(run).map((pair) => pair.map(String))));
  return linkTo(['compare', ...runs.map((run) => write(run) || UNCHANGED)].join('/'), base);
}

/** It leaves the main run alone, unless that is of another model. */
export function experimentLink(id: string): string | undefined {
  const { model } = EXPERIMENTS.find((experiment) => experiment.id === id)!;
  const main = mainRun.setup;
  const own = main && { ...main, model, data: specOf(model).data, chosen: {} };
  return linkTo(`compare/${id}`, main?.model === model ? main : own);
}

/** A value that cannot be used stays as written, so that its run alone is refused, with the reason. */
function readValue(options: Options, name: string, text: string): Value {
  try {
    return parseSetting(options, name, text);
  } catch {
    return text;
  }
}

/** Options that the model lacks are left out, as a change of model keeps the page. */
function readRun(options: Options, part: string): Settings {
  const pairs = Object.entries(RUN.decode(part)).filter(([name]) => Object.hasOwn(options, name));
  return Object.fromEntries(pairs.map(([name, text]) => [name, readValue(options, name, text)]));
}

/** The comparison that a page's path names or, failing that, one of an option around its value in `settings`. */
export function readComparison(path: string, main: Setup, settings: Settings): Comparison {
  const parts = path.split('/').slice(1);
  const experiment = EXPERIMENTS.find(({ id, model }) => id === parts[0] && model === main.model);
  if (experiment) {
    const { model, data, chosen, runs } = experiment;
    const { seed } = main.chosen;
    const base: Setup = { model, data, backend: 'wasm', chosen: { ...chosen, ...(seed !== undefined && { seed }) } };
    return { base, runs, experiment };
  }
  const { options } = specOf(main.model);
  const runs = parts.slice(0, RUNS_COMPARED.most).map((part) => readRun(options, part));
  if (runs.length >= RUNS_COMPARED.fewest && variedIn(runs).length > 0) return { base: main, runs };
  const [name] = firstToVary(options, settings);
  return { base: main, runs: varyOnly(options, name, settings, 3) };
}

export const variedIn = (runs: Settings[]) => [...new Set(runs.flatMap(Object.keys))];

export const setupsOf = ({ base, runs }: Comparison): Setup[] =>
  runs.map((run) => ({ ...base, chosen: { ...base.chosen, ...run } }));

export const varyOnly = (options: Options, name: string, settings: Settings, count: number): Settings[] =>
  valuesNear(options[name], settings[name], count).map((value) => ({ [name]: value }));

/** Each run keeps the value that it has, for the user to change. */
export const varyAlso = (runs: Settings[], name: string, settings: Settings[]): Settings[] =>
  runs.map((run, i) => ({ ...run, [name]: settings[i][name] }));

/** Like the last, with a value of the first varied option that no run has yet, if there is one. */
export function addRun(options: Options, runs: Settings[], settings: Settings[]): Settings[] {
  const [name] = variedIn(runs);
  const taken = settings.map((one) => one[name]);
  const free = valuesNear(options[name], taken[0], RUNS_COMPARED.most).find((value) => !taken.includes(value));
  return [...runs, { ...runs.at(-1), [name]: free ?? taken[0] }];
}
