import type { Device } from '../kernels/device';
import { runOptions } from '../models/common-options';
import type { ModelSpec, Resolved, Stage } from '../models/spec';
import type { Batch } from '../models/trainer';
import { Batches, type BatchKeys } from './batches';
import type { DevicePart } from './part';

export const stagesOf = (spec: ModelSpec, settings: Resolved['settings']): Stage[] =>
  spec.stages?.(settings) ?? [{ epochs: settings.epochs, batch: settings.batch }];

/** Where an update falls. The end of the run belongs to the last stage. */
export interface Place {
  stage: number;
  /** Within the stage. */
  update: number;
  perEpoch: number;
  /** Over the whole run. */
  examples: number;
}

/** In epochs: twice as far as the end that a run had or the place that it has reached, whichever is further. */
export const laterEnd = ({ update, perEpoch }: Place, epochs: number) =>
  Math.min(2 * Math.max(epochs, Math.ceil(update / perEpoch)), runOptions.epochs.max);

const FIRST_LANDMARK = 16;

/** A run's stages laid end to end. */
export class Plan {
  private readonly batches = new Map<number, Batches>();

  constructor(
    private readonly device: Device,
    private readonly part: DevicePart,
    private readonly keys: BatchKeys,
    public stages: Stage[],
  ) {}

  get updates(): number {
    if (this.stages[this.stages.length - 1].epochs === 0) return Infinity;
    return this.stages.reduce((total, { epochs }, stage) => total + epochs * this.batchesOf(stage).perEpoch, 0);
  }

  placeOf(update: number): Place {
    for (let stage = 0, examples = 0; ; stage++) {
      const { epochs } = this.stages[stage];
      const batches = this.batchesOf(stage);
      const { perEpoch } = batches;
      if (update < epochs * perEpoch || stage === this.stages.length - 1) {
        return { stage, update, perEpoch, examples: examples + batches.examplesBefore(update) };
      }
      update -= epochs * perEpoch;
      examples += epochs * this.part.rows;
    }
  }

  /**
   * The next update at which a run is looked at, whatever the machine's speed: 16, 64, 256, … into a stage, one before
   * its end, and at its end, which counts as the next stage's start.
   */
  landmarkAfter(update: number): number {
    const { stage, update: inStage, perEpoch } = this.placeOf(update);
    const end = this.stages[stage].epochs * perEpoch;
    let next = FIRST_LANDMARK;
    while (next <= inStage) next *= 4;
    return update - inStage + Math.min(next, ...[end - 1, end].filter((each) => each > inStage));
  }

  batchAt({ stage, update }: Place): Batch {
    return this.batchesOf(stage).at(update);
  }

  private batchesOf(stage: number): Batches {
    const { batch } = this.stages[stage];
    if (!this.batches.has(batch)) this.batches.set(batch, new Batches(this.device, this.part, batch, this.keys));
    return this.batches.get(batch)!;
  }
}
