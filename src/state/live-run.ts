import { createStore } from 'zustand/vanilla';
import { reasonFor, type Message } from '../locales/message';
import { parseSetting, type Settings, type Value } from '../models/options';
import { specOf } from '../models/registry';
import { DEFAULT_PACE, type Pace } from '../runner/pace';
import { Cancelled } from '../runner/pool';
import type { Edit, SavedRun } from '../runner/saved';
import type { Setup, Starting } from '../runner/session';
import { proxy, SessionLink } from '../worker/client';
import type { LiveState } from './live-state';
import { Pump } from './pump';
import { newLineage, Recovery, type Mishap } from './recovery';
import { Watches } from './watches';

export type { LiveState };

/** A run in a worker of its own, as a store to read and commands to give. No command throws: see `problem`. */
export class LiveRun {
  readonly store = createStore<LiveState>(() => ({ curves: {}, views: {}, backend: 'auto', pace: DEFAULT_PACE }));
  readonly watches = new Watches(() => this.pump?.wake());
  private pump?: Pump = this.connect();
  private readonly recovery = new Recovery();
  private starts = 0;
  private commands: Promise<unknown> = Promise.resolve();
  private closed = false;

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
    if (this.closed) return false;
    const ticket = ++this.starts;
    const show = (starting: Starting) =>
      ticket === this.starts && this.state.starting && this.store.setState({ starting });
    const pump = (this.pump ??= this.connect());
    this.store.setState({ starting: { step: 'loading' }, news: undefined });
    const started = await this.attempt(async () => {
      const named = { ...setup, lineage: setup.lineage ?? newLineage() };
      this.setPace(this.state.pace);
      const info = await this.call((session) => session.start(named, proxy(show)));
      if (!info) return;
      this.store.setState({ backend: setup.backend, backup: setup.saved && { info, saved: setup.saved } });
      if (play) await this.call((session) => session.play());
      pump.run().catch((error) => this.pumpFailed(error));
      await pump.fetch();
    });
    if (ticket === this.starts) this.store.setState({ starting: undefined });
    return started;
  }

  /** Gives up the start that is under way, and leaves the old run. */
  cancel(): void {
    this.store.setState({ starting: undefined });
    void this.attempt(() => this.call((session) => session.cancel()));
  }

  restart(changes: Partial<Setup> = {}, play?: boolean): Promise<boolean> {
    return this.setup ? this.start({ ...this.setup, ...changes }, play) : Promise.resolve(false);
  }

  /** The run as it stands or, if that has diverged or its worker has failed, at its last good state. */
  async save(): Promise<SavedRun> {
    const { stalled, status, backup } = this.state;
    if (backup && (stalled || status?.failure)) return backup.saved;
    return this.call((session) => session.save());
  }

  /** Goes on from where the run stands, on another backend. */
  async moveTo(backend: Setup['backend']): Promise<boolean> {
    const move = async () => this.restart({ backend, saved: await this.save(), lineage: this.state.info!.lineage });
    return (await this.attempt(move)) && !this.state.problem;
  }

  /** Goes on from the last backup in a new worker. */
  async recover(mishap: Mishap): Promise<void> {
    this.pump?.link.close();
    this.pump = undefined;
    const plan = this.setup && this.recovery.plan(mishap, this.setup, this.state);
    if (plan && (await this.start(plan.setup, plan.play))) this.store.setState({ news: plan.news });
    else if (!this.pump || this.state.problem) this.store.setState({ stalled: true });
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
      if (await this.call((session) => session.configure(chosen))) await this.pump?.fetch();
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
      if (specOf(info!.model).options.epochs.live) await this.set('epochs', 2 * Number(tuning!.settings.epochs));
      // An opened run has no checkpoint from before it was saved.
      else await (status.checkpoints[0] === 0 ? this.rewind(0) : this.restart());
    }
    await this.setPlaying(true);
  }

  pause(): Promise<void> {
    return this.setPlaying(false);
  }

  step(by: 'batch' | 'epoch'): Promise<boolean> {
    return this.attempt(() => this.call((session) => session.step(by)));
  }

  rewind(update: number): Promise<boolean> {
    return this.attempt(() => this.call((session) => session.rewind(update)));
  }

  edit(edit: Edit): Promise<boolean> {
    return this.attempt(() => this.call((session) => session.edit(edit)));
  }

  setPace(pace: Pace): void {
    this.store.setState({ pace });
    this.call((session) => session.setPace(pace)).catch(() => {});
  }

  /** Whether the likelihood is kept up to date, until the next start. */
  setEstimating(on: boolean): void {
    this.call((session) => session.setEstimating(on)).catch(() => {});
  }

  complain(problem: Message | undefined): void {
    this.store.setState({ problem });
  }

  close(): void {
    this.closed = true;
    this.pump?.link.close();
  }

  private connect(): Pump {
    return new Pump(new SessionLink(() => this.recover('workerDied')), this.store, this.watches);
  }

  private pumpFailed(error: unknown): void {
    if (error instanceof Cancelled) return;
    void this.recover(this.state.info?.backend === 'webgl' ? 'deviceLost' : 'workerDied');
  }

  private readonly call: SessionLink['call'] = (command) =>
    this.pump?.link.call(command) ?? Promise.reject(new Cancelled());

  private async setPlaying(playing: boolean): Promise<void> {
    if (!this.state.status) return;
    // What makes this fail, the pump finds too.
    await this.call((session) => session[playing ? 'play' : 'pause']())
      .then(() => {
        // The next frame may be some way off, as a pause is when the curves catch up.
        if (!playing) this.store.setState(({ status }) => ({ status: status && { ...status, playing } }));
        return this.pump?.fetch();
      })
      .catch(() => {});
    this.pump?.wake();
  }

  private async attempt(command: () => Promise<unknown>): Promise<boolean> {
    this.complain(undefined);
    try {
      await command();
      return true;
    } catch (error) {
      if (!(error instanceof Cancelled)) this.complain(reasonFor(error));
      return false;
    } finally {
      this.pump?.wake();
    }
  }
}
