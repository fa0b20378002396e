import type { Message } from '../locales/message';
import type { Curves } from '../models/views';
import type { Pace } from '../runner/pace';
import type { SavedRun } from '../runner/saved';
import type { Frame, RunInfo, Setup, Starting, Status, Tuning } from '../runner/session';

export interface LiveState {
  /** The run on show. These four arrive together, with its first frame. */
  info?: RunInfo;
  status?: Status;
  tuning?: Tuning;
  curves: Curves;
  views: Record<string, Frame['views'][number]>;
  backend: Setup['backend'];
  pace: Pace;
  starting?: Starting;
  /** Why the last command was refused, and how to give it again. */
  problem?: Message & { retry?(): unknown };
  /** What happened without the user's asking, such as a recovery. */
  news?: Message;
  /** The worker has been silent for long, or is gone and was not replaced. */
  stalled?: boolean;
  /** The run's furthest good state, which outlives the worker. Absent until it holds any work. */
  backup?: SavedRun;
}
