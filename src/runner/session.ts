import type { Dataset } from '../data/dataset';
import type { DataProfile } from '../data/profile';
import type { Scaling } from '../data/scaling';
import { reasonFor, type Message } from '../locales/message';
import type { Settings } from '../models/options';
import { withDefaults } from '../models/spec';
import type { Curves, ViewName, ViewRequests, Views } from '../models/views';
import { openOnBestBackend, type BackendChoice, type BackendWish } from './choose-backend';
import type { Position } from './history';
import type { LikelihoodStatus } from './monitor';
import { DEFAULT_PACE, type Pace } from './pace';
import type { Place } from './plan';
import { nextTask, Player } from './player';
import { prepare } from './prepare';
import type { Change, Edit, SavedRun } from './saved';

export interface Setup {
  model: string;
  /** Whatever the host's `loadData` understands. */
  data: string;
  chosen: Settings;
  backend: BackendWish;
  saved?: SavedRun;
}

/** What stays the same for the whole of a run. */
export interface RunInfo extends BackendChoice {
  id: number;
  model: string;
  data: string;
  /** Of the data as read, which the settings are checked against. */
  source: DataProfile;
  /** Of the data as the model sees it. */
  profile: DataProfile;
  scaling: Scaling;
  trainRows: number;
  /** 0 where the metrics are on the training part. */
  heldOutRows: number;
}

export interface Status extends Position {
  place: Place;
  playing: boolean;
  finished: boolean;
  diverged: boolean;
  failure?: Message;
  likelihood?: LikelihoodStatus;
  /** The updates to which `rewind` can go. */
  checkpoints: number[];
}

export interface Tuning {
  settings: Settings;
  chosen: Settings;
  defaults: Settings;
  changes: Change[];
}

export interface ViewOrder<Name extends ViewName = ViewName> {
  name: Name;
  request: ViewRequests[Name];
  /** The revision of the copy that the page has, if it needs no other while that is current. */
  has?: string;
}

/** Parts that the page already has are left out. */
export interface Frame {
  /** Differs whenever a view may. */
  revision: string;
  status: Status;
  info?: RunInfo;
  tuning?: Tuning;
  curves?: Curves;
  /** In the order asked for. */
  views: ({ view: Views[ViewName] } | { error: Message } | undefined)[];
}

export type LoadData = (id: string, onProgress?: (share: number) => void) => Promise<Dataset>;

const OVERTAKEN = Symbol('a later start');

/** One live run after another, as a page drives them. The page pulls frames, so it is never sent more than it takes. */
export class Session {
  private current?: { player: Player; info: RunInfo; sent: { info?: RunInfo; curves?: Curves; settings?: Settings } };
  private pace = DEFAULT_PACE;
  private starts = 0;

  constructor(private readonly loadData: LoadData) {}

  private get player(): Player {
    if (!this.current) throw new Error('no run has been started');
    return this.current.player;
  }

  /** Replaces the run, paused. A refusal leaves the old one as it was; a later start makes this one give undefined. */
  async start({ data: name, ...setup }: Setup, onProgress?: (share: number) => void): Promise<RunInfo | undefined> {
    const id = ++this.starts;
    const data = await this.loadData(name, onProgress);
    if (id !== this.starts) return undefined;
    const ready = await prepare({ ...setup, data }, async (share) => {
      onProgress?.(share);
      await nextTask();
      if (id !== this.starts) throw OVERTAKEN;
    }).catch((error) => (error === OVERTAKEN ? undefined : Promise.reject(error)));
    if (!ready) return undefined;
    const { run, ...choice } = await openOnBestBackend(ready, setup.backend);
    const player = new Player(run);
    await player.monitor.catchUp('idle');
    if (id !== this.starts) return void player.close();

    const info: RunInfo = {
      ...choice,
      id,
      model: run.spec.id,
      data: name,
      source: run.source,
      profile: run.profile,
      scaling: run.scaling,
      trainRows: run.train.rows,
      heldOutRows: run.test === run.train ? 0 : run.test.rows,
    };
    player.pace = this.pace;
    void this.current?.player.close();
    this.current = { player, info, sent: {} };
    return info;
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

  frame(orders: ViewOrder[]): Promise<Frame> {
    const { player } = this;
    const { info, sent } = this.current!;
    const { run, monitor } = player;
    const show = async ({ name, request }: ViewOrder) => {
      try {
        return { view: await run.view(name, request) };
      } catch (error) {
        return { error: reasonFor(error) };
      }
    };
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
        finished: run.remaining === 0,
        diverged: monitor.diverged,
        failure: player.failure,
        likelihood: monitor.likelihood,
        checkpoints: monitor.timeline.checkpoints.map(({ update }) => update),
      };
      const views = orders.map((order) => (order.has === revision || player.failure ? undefined : show(order)));
      return { revision, status, ...fresh, views: await Promise.all(views) };
    });
  }

  memory() {
    return this.player.run.device.memory();
  }
}
