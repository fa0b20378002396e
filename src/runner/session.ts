import type { Dataset } from '../data/dataset';
import { thumbnailsOf } from '../data/thumbnails';
import type { Settings } from '../models/options';
import { withDefaults } from '../models/spec';
import type { Curves, ViewName } from '../models/views';
import { openOnBestBackend } from './choose-backend';
import type { Frame, RunInfo, Setup, Starting, Status, ViewOrder } from './frames';
import { DEFAULT_PACE, type Pace } from './pace';
import { nextTask, Player } from './player';
import { Cancelled } from './pool';
import { prepare } from './prepare';
import type { Edit, SavedRun } from './saved';
import { Viewer } from './viewer';

export type * from './frames';

export type LoadData = (id: string, onProgress?: (share: number) => void) => Promise<Dataset>;

const THUMBNAILS = 10;

/** One live run after another, as a page drives them. The page pulls frames, so it is never sent more than it takes. */
export class Session {
  private current?: {
    player: Player;
    viewer: Viewer;
    info: RunInfo;
    sent: { info?: RunInfo; curves?: Curves; settings?: Settings };
  };
  private pace = DEFAULT_PACE;
  /** From the clock, so that a worker that replaces a dead one repeats none of its ids. */
  private starts = Date.now();

  constructor(private readonly loadData: LoadData) {}

  private get player(): Player {
    if (!this.current) throw new Error('no run has been started');
    return this.current.player;
  }

  /** Replaces the run, paused. A refusal leaves the old one as it was; a later start or `cancel` makes this give undefined. */
  async start(
    { data: name, ...setup }: Setup,
    onProgress?: (starting: Starting) => void,
  ): Promise<RunInfo | undefined> {
    const id = ++this.starts;
    const tell = (step: Starting['step'], share?: number) => {
      if (id !== this.starts) throw new Cancelled();
      onProgress?.({ step, share });
    };
    const load = async () => {
      const data = await this.loadData(name, (share) => tell('loading', share));
      tell('preparing');
      const ready = await prepare({ ...setup, data }, async (share) => {
        await nextTask();
        tell('preparing', share);
      });
      return { data, ...(await openOnBestBackend(ready, setup.backend)) };
    };
    const loaded = await load().catch((error) => (id === this.starts ? Promise.reject(error) : undefined));
    if (!loaded) return undefined;
    const { data, run, ...choice } = loaded;
    const player = new Player(run);
    await player.monitor.catchUp('idle');
    // A cancellation may be waiting behind all that work.
    await nextTask();
    if (id !== this.starts) return void player.close();

    const info: RunInfo = {
      ...choice,
      id,
      lineage: setup.lineage,
      opened: setup.saved !== undefined,
      model: run.spec.id,
      data: name,
      source: run.source,
      profile: run.profile,
      scaling: run.scaling,
      thumbnails: thumbnailsOf(data, THUMBNAILS),
      views: Object.keys(run.trainer.views) as ViewName[],
      trainRows: run.train.rows,
      heldOutRows: run.test === run.train ? 0 : run.test.rows,
      rough: player.monitor.rough,
    };
    player.pace = this.pace;
    void this.current?.player.close();
    this.current = { player, viewer: new Viewer(run), info, sent: {} };
    return info;
  }

  /** Gives up the start that is under way. */
  cancel(): void {
    this.starts++;
  }

  play(): void {
    this.player.play();
  }

  pause(): void {
    this.player.pause();
  }

  step(by: 'batch' | 'epoch'): Promise<void> {
    return this.player.step(by);
  }

  setPace(pace: Pace): void {
    this.pace = pace;
    if (this.current) this.player.pace = pace;
  }

  setEstimating(on: boolean): Promise<void> {
    const { player } = this;
    return player.inTurn(() => player.monitor.setEstimating(on));
  }

  /** False if these settings need a fresh start. */
  configure(chosen: Settings): Promise<boolean> {
    const { player } = this;
    return player.inTurn(() => {
      const applied = player.run.configure(chosen);
      if (applied) player.monitor.dropFuture();
      return applied;
    });
  }

  edit(edit: Edit): Promise<void> {
    const { player } = this;
    return player.inTurn(() => {
      player.monitor.dropFuture();
      player.run.edit(edit);
    });
  }

  /** Pauses at the last checkpoint that is not after `update`. */
  rewind(update: number): Promise<void> {
    const { player } = this;
    player.pause();
    return player.inTurn(async () => {
      // The present becomes a checkpoint too, so that the way forward again is open.
      await player.monitor.catchUp('idle');
      await player.monitor.rewind(update);
    });
  }

  /** The run as it stands or, if that has diverged, at its last good state. */
  save(): Promise<SavedRun> {
    const { player, current } = this;
    return player.inTurn(() => player.save(current!.info.data));
  }

  /** Undefined if that run has been replaced, which the page hears only with the next frame. */
  async saveIfCurrent(id: number): Promise<SavedRun | undefined> {
    return this.current?.info.id === id ? this.save() : undefined;
  }

  /** Rejects once the device is lost. */
  frame(orders: ViewOrder[]): Promise<Frame> {
    const { player } = this;
    const { viewer, info, sent } = this.current!;
    const { run, monitor } = player;
    return player.inTurn(async () => {
      const { settings, chosen, changes } = run;
      const revision = `${info.id}.${run.revision}`;
      const { curves } = run.history;
      const fresh = {
        ...(info !== sent.info && { info }),
        ...(curves !== sent.curves && { curves }),
        ...(settings !== sent.settings && {
          tuning: { settings, chosen, changes, defaults: withDefaults(run.spec, run.source, settings).defaults },
        }),
      };
      Object.assign(sent, { info, curves, settings });
      const status: Status = {
        ...run.position,
        place: run.place,
        playing: player.playing,
        progress: player.progress,
        finished: run.remaining === 0,
        diverged: monitor.diverged,
        failure: player.failure,
        figures: monitor.figures,
        likelihood: monitor.likelihood,
        checkpoints: monitor.timeline.checkpoints.map(({ update }) => update),
      };
      const isCurrent = ({ name, has, estimate }: ViewOrder) =>
        has === revision && (!estimate || run.tallies.isWaiting(name));
      const wanted = orders.map((order) => (isCurrent(order) || player.failure ? undefined : order));
      const views = await viewer.show(wanted);
      // A run that plays finds the loss by itself, and stops.
      if (!status.playing || views.some((view) => view && 'error' in view)) await run.device.finish();
      return { revision, status, ...fresh, views };
    });
  }

  memory() {
    return this.player.run.device.memory();
  }
}
