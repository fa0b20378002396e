import { createStore } from 'zustand/vanilla';
import { reasonFor, type Message } from '../locales/message';
import { parseSetting, type Settings, type Value } from '../models/options';
import { specOf } from '../models/registry';
import type { Curves } from '../models/views';
import { DEFAULT_PACE, type Pace } from '../runner/pace';
import type { Edit } from '../runner/saved';
import type { Frame, RunInfo, Setup, Status, Tuning } from '../runner/session';
import { proxy, startSessionWorker } from '../worker/client';
import { Watches } from './watches';

/** Flat out, frames take time from training, so they come no oftener than the eye needs. */
const FRAME_MS = { paced: 33, flatOut: 44, idle: 200 };

export interface LiveState {
  /** The run on show. These four arrive together, with its first frame. */
  info?: RunInfo;
  status?: Status;
  tuning?: Tuning;
  curves: Curves;
  views: Record<string, Frame['views'][number]>;
  backend: Setup['backend'];
  pace: Pace;
  /** While a run is being started: the share of its data that has arrived, if that is known. */
  starting?: { share?: number };
  /** Why the last command was refused. */
  problem?: Message;
}

/** A run in a worker of its own, as a store to read and commands to give. No command throws: see `problem`. */
export class LiveRun {
  readonly store = createStore<LiveState>(() => ({ curves: {}, views: {}, backend: 'auto', pace: DEFAULT_PACE }));
  readonly watches = new Watches(() => this.wake());
  private readonly link = startSessionWorker();
  private pumping = false;
  private wake = () => {};
  private stirred = false;
  private closed = false;
  private commands: Promise<unknown> = Promise.resolve();

  private get state(): LiveState {
    return this.store.getState();
  }

  /** What would start this run again. */
  get setup(): Setup | undefined {
    const { info, tuning, backend } = this.state;
    return info && tuning && { model: info.model, data: info.data, chosen: tuning.chosen, backend };
  }

  /** Replaces the run, and plays on if the old one was playing. False if it was refused, which leaves the old one. */
  async start(setup: Setup, play = this.state.status?.playing): Promise<boolean> {
    this.store.setState({ starting: {} });
    let overtaken = false;
    const started = await this.attempt(async () => {
      const onProgress = (share: number) => this.state.starting && this.store.setState({ starting: { share } });
      overtaken = !(await this.link.session.start(setup, proxy(onProgress)));
      if (overtaken) return;
      this.store.setState({ backend: setup.backend });
      if (play) await this.link.session.play();
      await this.fetchFrame();
      if (!this.pumping) void this.pump();
    });
    if (!overtaken) this.store.setState({ starting: undefined });
    return started;
  }

  restart(changes: Partial<Setup> = {}, play?: boolean): Promise<boolean> {
    return this.setup ? this.start({ ...this.setup, ...changes }, play) : Promise.resolve(false);
  }

  /** Goes on from where the run stands, on another backend. */
  async moveTo(backend: Setup['backend']): Promise<boolean> {
    return this.restart({ backend, saved: await this.link.session.save() });
  }

  /** Takes effect at once if the option is live, and starts the run afresh if not. */
  set(name: string, given: Value): Promise<boolean> {
    return this.choose((chosen) => {
      const value = parseSetting(specOf(this.state.info!.model).options, name, given);
      const { [name]: _, ...others } = chosen;
      return value === this.state.tuning!.defaults[name] ? others : { ...others, [name]: value };
    });
  }

  /** One choice at a time, each building on the last. */
  choose(change: (chosen: Settings) => Settings): Promise<boolean> {
    const apply = async () => {
      const chosen = change(this.state.tuning!.chosen);
      if (await this.link.session.configure(chosen)) await this.fetchFrame();
      else await this.restart({ chosen });
    };
    const done = this.commands.then(async () => (await this.attempt(apply)) && !this.state.problem);
    this.commands = done;
    return done;
  }

  /** At the last epoch it first moves the end to twice as far or, where the end is fixed, goes back to the start. */
  async play(): Promise<void> {
    const { info, status, tuning } = this.state;
    if (status?.finished) {
      const extensible = specOf(info!.model).options.epochs.live;
      await (extensible ? this.set('epochs', 2 * Number(tuning!.settings.epochs)) : this.rewind(0));
    }
    await this.setPlaying(true);
  }

  pause(): Promise<void> {
    return this.setPlaying(false);
  }

  step(by: 'batch' | 'epoch'): Promise<boolean> {
    return this.attempt(() => this.link.session.step(by));
  }

  rewind(update: number): Promise<boolean> {
    return this.attempt(() => this.link.session.rewind(update));
  }

  edit(edit: Edit): Promise<boolean> {
    return this.attempt(() => this.link.session.edit(edit));
  }

  setPace(pace: Pace): void {
    this.store.setState({ pace });
    void this.link.session.setPace(pace);
  }

  complain(problem: Message | undefined): void {
    this.store.setState({ problem });
  }

  close(): void {
    this.closed = true;
    this.link.worker.terminate();
  }

  private async setPlaying(playing: boolean): Promise<void> {
    if (!this.state.status) return;
    await this.link.session[playing ? 'play' : 'pause']();
    await this.fetchFrame();
    this.wake();
  }

  private async attempt(command: () => Promise<unknown>): Promise<boolean> {
    this.complain(undefined);
    try {
      await command();
      return true;
    } catch (error) {
      this.complain(reasonFor(error));
      return false;
    } finally {
      this.wake();
    }
  }

  private async fetchFrame(): Promise<void> {
    const { orders, accept } = this.watches.due();
    const frame = await this.link.session.frame(orders);
    const { info, status, tuning, curves } = frame;
    this.stirred = status.update !== this.state.status?.update || status.likelihood?.progress !== undefined;
    this.store.setState({
      status,
      views: accept(frame, info ? {} : this.state.views),
      ...(info && { info }),
      ...(tuning && { tuning }),
      ...(curves && { curves }),
    });
  }

  /** Asks for the next frame only once the last has been taken. */
  private async pump(): Promise<void> {
    this.pumping = true;
    while (!this.closed) {
      const started = performance.now();
      let woken = false;
      this.wake = () => (woken = true);
      await this.fetchFrame().catch((error) => this.complain(reasonFor(error)));
      const { status, pace } = this.state;
      const moving = status?.playing || this.stirred || this.watches.animated || woken;
      const period = !moving ? FRAME_MS.idle : status?.playing && pace === 'max' ? FRAME_MS.flatOut : FRAME_MS.paced;
      await new Promise<void>((resolve) => {
        this.wake = moving ? () => {} : resolve;
        setTimeout(resolve, started + period - performance.now());
      });
    }
  }
}
