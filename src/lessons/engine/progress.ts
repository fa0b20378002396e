// What the student predicted and found, kept in this browser.

import { z } from 'zod';
import { rememberedStore } from '../../state/remembered';

const finding = z.object({
  /** The figures bore the answer out. */
  held: z.boolean(),
  figures: z.record(z.string(), z.number()),
  /** The settings in which the run differed from the lesson's. */
  own: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])),
});

const record = z.object({ guess: z.number().optional(), finding: finding.optional() });

export type Finding = z.infer<typeof finding>;

/** By the step's page. */
export const progress = rememberedStore('lessons', z.object({ steps: z.record(z.string(), record).default({}) }));

export const note = (page: string, more: z.infer<typeof record>) =>
  progress.setState(({ steps }) => ({ steps: { ...steps, [page]: { ...steps[page], ...more } } }));
