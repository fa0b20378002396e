import type { Language } from '../../locales/i18n';
import type { Titled } from '../../locales/message';
import type { Settings } from '../../models/options';
import type { Pace } from '../../runner/pace';
import type { Action, Figures } from './actions';

export type Text = Record<Language, string>;

export interface Step {
  /** The run that the step opens with. */
  run: { model: string; data?: string; settings?: Settings; pace?: Pace };
  /** Keeps what the step before has trained, if that had the same run. */
  goesOn?: boolean;
  /** Up to three of the model's panels. The first is the largest, and is highlighted. */
  panels: readonly Titled[];
  /** Another page to show in their place, such as search. */
  page?: Titled;
  /** Where the panels' own controls stand at first. */
  controls?: Record<string, unknown>;
  text: Text;
  /** TeX. */
  formula?: string;
  question: Text;
  choices: Text[];
  /** Which choice is right, from 0. */
  answer: number;
  /** What Try it does, in order. */
  actions: Action[];
  /** Whether the figures that the actions read bear the answer out. */
  check(figures: Figures): boolean;
  /** What was measured, with {{name}} for each figure. It is shown whatever the check says. */
  found: Text;
  /** Why. It is shown only if the check holds. */
  moral: Text;
}

export interface Lesson {
  /** Its place in the course. */
  order: number;
  title: Text;
  summary: Text;
  steps: Step[];
}
