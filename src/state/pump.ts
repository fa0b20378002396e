import type { StoreApi } from 'zustand/vanilla';
import type { Frame } from '../runner/session';
import type { SessionLink } from '../worker/client';
import { BackupClock } from './backup';
import type { LiveState } from './live-state';
import type { Watches } from './watches';

/** Flat out, frames take time from training, so they come no oftener than the eye needs. */
const FRAME_MS = { paced: 33, flatOut: 46, idle: 200 };
const STALLED_MS = 10_000;

/** Brings one worker's frames and backups into the store. It asks for a frame only once the last has been taken. */
export class Pump {
  wake = () => {};
  private running = false;
  private stirred = false;
  private readonly clock = new BackupClock();

  constructor(
    readonly link: SessionLink,
    private readonly store: StoreApi<LiveState>,
    private readonly watches: Watches,
  ) {}

  private get flatOut(): boolean {
    const { status, pace } = this.store.getState();
    return status?.playing === true && pace === 'max';
  }

  /** Goes on until the link is closed or the device is lost, and rejects with the reason. */
  async run(): Promise<void> {
    if (this.running) return;
    for (this.running = true; ;) {
      const started = performance.now();
      let woken = false;
      this.wake = () => (woken = true);
      const watchdog = setTimeout(() => this.store.setState({ stalled: true }), STALLED_MS);
      const frame = await this.fetch().finally(() => clearTimeout(watchdog));
      if (!frame.status.failure) await this.clock.ifDue(frame, () => this.backUp());
      const { playing } = frame.status;
      const moving = playing || this.stirred || this.watches.animated || woken;
      const period = FRAME_MS[!moving ? 'idle' : this.flatOut ? 'flatOut' : 'paced'];
      await new Promise<void>((resolve) => {
        this.wake = moving ? () => {} : resolve;
        setTimeout(resolve, started + period - performance.now());
      });
    }
  }

  async fetch(): Promise<Frame> {
    const { orders, accept } = this.watches.due(this.flatOut);
    const frame = await this.link.call((session) => session.frame(orders));
    const { info, status, tuning, curves } = frame;
    const before = this.store.getState();
    this.clock.notice(frame);
    this.stirred =
      status.update !== before.status?.update || (status.progress ?? status.likelihood?.progress) !== undefined;
    this.store.setState({
      status,
      stalled: false,
      views: accept(frame, info ? {} : before.views),
      ...(info && { info }),
      ...(tuning && { tuning }),
      ...(curves && { curves }),
    });
    return frame;
  }

  private async backUp(): Promise<void> {
    const info = this.store.getState().info!;
    const saved = await this.link.call((session) => session.saveIfCurrent(info.id));
    if (saved) this.store.setState({ backup: { info, saved } });
  }
}
