import type { Titled } from '../locales/message';
import type { Settings } from './options';

/** A comparison that opens with one click. The `help` of its texts says what to look for, and a test holds it to that. */
export interface Experiment {
  /** As in the link; unique among all models. */
  id: string;
  texts: Titled;
  model: string;
  data: string;
  /** What the runs share. */
  chosen: Settings;
  /** Two to four: what each run changes. Each must have an end. */
  runs: Settings[];
  /** For the two charts. */
  metrics: [string, string];
  /** Also draws each metric on the training part. */
  withTraining?: boolean;
  /** Updates a second, so that it lasts some seconds. */
  pace: '100' | '300' | '1000' | 'max';
}

const FILES = import.meta.glob<Experiment[]>('./*/experiments.ts', { eager: true, import: 'experiments' });

export const EXPERIMENTS = Object.values(FILES).flat();
