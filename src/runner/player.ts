import { reasonFor, type Message } from '../locales/message';
import { Chore } from './chore';
import { History } from './history';
import { Monitor, type Load } from './monitor';
import { DEFAULT_PACE, updatesPerSecond, type Pace } from './pace';
import { Slicer } from './report';
import type { Run } from './run';
import { broughtBack, isSane, type Change, type SavedRun } from './saved';

/** Short enough that Pause and the next frame do not wait; a GPU's is longer, as it idles while each is awaited. */
const SLICE_MS = { wasm: 10, webgl: 20 };
const NAP_MS = 5;
/** A paced run that fell further behind than this does not rush to catch up. */
const LONGEST_DEBT_S = 0.25;
/** While a run moves, its backups take this share of the time, unless much would then be at risk. */
const BACKUPS = { share: 0.01, leastRestMs: 1000, longestRestMs: 2500 };

/** A real task, so that messages arrive, without the 4 ms that a timer is clamped to. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

const nap = () => new Promise((resolve) => setTimeout(resolve, NAP_MS));

/** Plays a run in short slices at a chosen pace. Commands take their turn between slices. */
export class Player {
  readonly monitor: Monitor;
  playing = false;
  pace: Pace = DEFAULT_PACE;
  /** Why the run cannot go on, such as a lost GPU. */
  failure?: Message;
  /** Updates that were asked for by stepping, which run flat out. */
  private owed = 0;
  private credit = 0;
  private creditedAt = 0;
  private looping = false;
  private closed = false;
  private turn: Promise<unknown> = Promise.resolve();
  private readonly slicer: Slicer;
  private readonly backups = new Chore(BACKUPS.leastRestMs, BACKUPS.longestRestMs);
  private backedUp?: { update: number; changes: Change[] };

  /** An `opened` run began from saved weights. */
  constructor(
    readonly run: Run,
    private readonly opened = false,
  ) {
    this.monitor = new Monitor(run);
    this.slicer = new Slicer(SLICE_MS[run.device.backend]);
  }

  /** Runs `work` when nothing else is using the run. */
  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => {});
    void this.loop();
    return result;
  }

  play(): void {
    this.playing = true;
    this.credit = 0;
    this.creditedAt = performance.now();
    void this.loop();
  }

  pause(): void {
    this.playing = false;
    this.owed = 0;
  }

  /** A batch is done when this resolves; an epoch or a long update goes on in slices. */
  step(by: 'batch' | 'epoch'): Promise<void> {
    return this.inTurn(async () => {
      const { update, perEpoch } = this.run.plan.placeOf(this.run.update + this.owed);
      if (by === 'epoch') this.owed += perEpoch - (update % perEpoch);
      else if (!this.monitor.diverged) await this.advance(1);
      if (this.run.long) this.owed ||= 1;
    });
  }

  /** It stands behind its furthest point. */
  get rewound(): boolean {
    return this.run.update < this.monitor.timeline.last.update;
  }

  /** The run up to where it stands, or the `whole` of it. One that has diverged ends at its last good state. */
  async save(data: string, whole = false): Promise<SavedRun> {
    const saved = await this.run.save(data);
    const here = !this.monitor.diverged && isSane(saved.checkpoint) && !(whole && this.rewound);
    const checkpoint = here ? saved.checkpoint : this.monitor.timeline.last;
    const changes = broughtBack(saved.changes, this.run.update, checkpoint.update).filter(
      ({ update }) => whole || update <= checkpoint.update,
    );
    const history = new History(saved.curves);
    history.dropAfter(checkpoint.update);
    return { ...saved, checkpoint, changes, curves: history.curves };
  }

  /** The whole run, if it holds work that no backup has: at once at rest or after a change, and else now and then. */
  async backUp(data: string, first: boolean): Promise<SavedRun | undefined> {
    const { changes } = this.run;
    const update = this.rewound || this.monitor.diverged ? this.monitor.timeline.last.update : this.run.update;
    const hasWork = this.opened || update > 0 || changes.some((change) => change.edit && change.update === 0);
    const moved = update !== this.backedUp?.update && (this.resting || this.backups.rested(BACKUPS.share));
    if (this.failure || !hasWork || !(first || moved || changes !== this.backedUp?.changes)) return undefined;
    this.backedUp = { update, changes };
    return this.backups.run(() => this.save(data, true));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.turn;
    this.run.dispose();
  }

  get resting(): boolean {
    return this.load === 'idle';
  }

  /** The share done of a long update that is being worked on. */
  get progress(): number | undefined {
    return this.resting ? undefined : this.run.long?.progress;
  }

  private get load(): Load {
    if (this.owed > 0 || (this.playing && this.pace === 'max')) return 'full';
    return this.playing && this.pace !== 'slow' ? 'paced' : 'idle';
  }

  private async loop(): Promise<void> {
    if (this.looping) return;
    this.looping = true;
    await this.turn;
    try {
      while (!this.closed && !this.failure && (!this.resting || this.monitor.behind)) {
        await this.inTurn(() => this.slice());
        await (this.load === 'full' || this.credit >= 1 ? nextTask() : nap());
      }
    } catch (error) {
      this.failure = reasonFor(error);
      this.pause();
    }
    this.looping = false;
  }

  private async slice(): Promise<void> {
    const { load } = this;
    const before = this.run.update;
    if (load === 'paced') {
      const now = performance.now();
      const rate = updatesPerSecond(this.pace);
      this.credit = Math.min(this.credit + (rate * (now - this.creditedAt)) / 1000, Math.max(rate * LONGEST_DEBT_S, 1));
      this.creditedAt = now;
    } else this.credit = 0;
    const wanted = this.owed || (load === 'full' ? Infinity : Math.floor(this.credit));
    if (wanted > 0 && !this.monitor.diverged) await this.advance(wanted);
    const made = this.run.update - before;
    if (this.owed > 0) this.owed = Math.max(this.owed - made, 0);
    else if (load === 'paced') this.credit -= made;

    // A pace that the machine cannot keep leaves no spare time either.
    await this.monitor.catchUp(this.credit >= 2 ? 'full' : this.load);
    if (this.monitor.diverged || this.run.remaining === 0) this.pause();
  }

  private async advance(most: number): Promise<void> {
    await this.slicer.advance(this.run, Math.min(most, this.monitor.updatesToNextPoint));
  }
}
