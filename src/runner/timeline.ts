import { thin } from './history';
import type { Checkpoint } from './saved';

export const TIMELINE_BYTES = 128 * 2 ** 20;
const MOST_CHECKPOINTS = 120;

const bytesOf = ({ state }: Checkpoint) =>
  Object.values(state).reduce((total, { values }) => total + values.byteLength, 0);

/** Good states of a run, thinned evenly to stay within a budget. The first and the last always stay. */
export class Timeline {
  checkpoints: Checkpoint[] = [];

  get last(): Checkpoint {
    return this.checkpoints[this.checkpoints.length - 1];
  }

  add(checkpoint: Checkpoint): void {
    const others = this.checkpoints.filter(({ update }) => update !== checkpoint.update);
    this.checkpoints = [...others, checkpoint].sort((a, b) => a.update - b.update);
    thin(this.checkpoints, Math.min(MOST_CHECKPOINTS, Math.floor(TIMELINE_BYTES / bytesOf(checkpoint))));
  }

  dropAfter(update: number): void {
    this.checkpoints = this.checkpoints.filter((checkpoint) => checkpoint.update <= update);
  }

  atOrBefore(update: number): Checkpoint {
    return this.checkpoints.findLast((checkpoint) => checkpoint.update <= update) ?? this.checkpoints[0];
  }
}

/** The timelines of runs that were replaced, for a return to them. The latest stay, within one more budget. */
export class LeftTimelines {
  private latestFirst: { runId: string; checkpoints: Checkpoint[] }[] = [];

  add(runId: string, checkpoints: Checkpoint[]): void {
    if (checkpoints.length < 2) return;
    let bytes = 0;
    this.latestFirst = [{ runId, checkpoints }, ...this.latestFirst.filter((other) => other.runId !== runId)].filter(
      (one) => (bytes += one.checkpoints.length * bytesOf(one.checkpoints.at(-1)!)) <= TIMELINE_BYTES,
    );
  }

  of(runId: string): Checkpoint[] {
    return this.latestFirst.find((one) => one.runId === runId)?.checkpoints ?? [];
  }
}
