import { thin } from './history';
import type { Checkpoint } from './saved';

export const TIMELINE_BYTES = 128 * 2 ** 20;
const MOST_CHECKPOINTS = 120;

/** Good states of a run, thinned evenly to stay within a budget. The first and the last always stay. */
export class Timeline {
  checkpoints: Checkpoint[] = [];

  get last(): Checkpoint {
    return this.checkpoints[this.checkpoints.length - 1];
  }

  add(checkpoint: Checkpoint): void {
    const others = this.checkpoints.filter(({ update }) => update !== checkpoint.update);
    this.checkpoints = [...others, checkpoint].sort((a, b) => a.update - b.update);
    const bytes = Object.values(checkpoint.state).reduce((total, { values }) => total + values.byteLength, 0);
    thin(this.checkpoints, Math.min(MOST_CHECKPOINTS, Math.floor(TIMELINE_BYTES / bytes)));
  }

  dropAfter(update: number): void {
    this.checkpoints = this.checkpoints.filter((checkpoint) => checkpoint.update <= update);
  }

  atOrBefore(update: number): Checkpoint {
    return this.checkpoints.findLast((checkpoint) => checkpoint.update <= update) ?? this.checkpoints[0];
  }
}
