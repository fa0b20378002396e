import type { SavedRun } from '../runner/saved';
import type { Frame, RunInfo } from '../runner/session';

/** The last state of a run that the page holds, which outlives the worker. */
export interface Backup {
  info: RunInfo;
  saved: SavedRun;
}

const REST_MS = { playing: 1000, paused: 300 };
/** A large model's backups take at most a hundredth of the time, unless much would then be at risk. */
const REST_PER_COST = 100;
const LONGEST_REST_MS = 2500;

/** Says when the next backup is due. */
export class BackupClock {
  private revision?: string;
  private takenAt = -Infinity;
  private cost = 0;

  /** A new run, or a new setting, is backed up at once. */
  notice({ tuning }: Frame): void {
    if (tuning) this.takenAt = -Infinity;
  }

  async ifDue({ revision, status }: Frame, take: () => Promise<void>): Promise<void> {
    const started = performance.now();
    const rest = Math.max(REST_MS[status.playing ? 'playing' : 'paused'], this.cost * REST_PER_COST);
    if (revision === this.revision || started - this.takenAt < Math.min(rest, LONGEST_REST_MS)) return;
    await take();
    this.revision = revision;
    this.takenAt = started;
    this.cost = performance.now() - started;
  }
}
