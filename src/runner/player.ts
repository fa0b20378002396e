import { reasonFor, type Message } from '../locales/message';
import { Monitor, type Load } from './monitor';
import { DEFAULT_PACE, updatesPerSecond, type Pace } from './pace';
import { Slicer } from './report';
import type { Run } from './run';
import { isSane, type SavedRun } from './saved';

/** Short enough that Pause and the next frame do not wait; a GPU's is longer, as it idles while each is awaited. */
const SLICE_MS = { wasm: 10, webgl: 20 };
const NAP_MS = 5;
/** A paced run that fell further behind than this does not rush to catch up. */
const LONGEST_DEBT_S = 0.25;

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

  constructor(readonly run: Run) {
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

  async save(data: string): Promise<SavedRun> {
    const saved = await this.run.save(data);
    return isSane(saved.checkpoint) ? saved : { ...saved, checkpoint: this.monitor.timeline.last };
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.turn;
    this.run.dispose();
  }

  /** The share done of a long update that is being worked on. */
  get progress(): number | undefined {
    return this.load === 'idle' ? undefined : this.run.long?.progress;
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
      while (!this.closed && !this.failure && (this.load !== 'idle' || this.monitor.behind)) {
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
    this.monitor.dropFuture();
    await this.slicer.advance(this.run, Math.min(most, this.monitor.updatesToNextPoint));
  }
}
