import type { Message } from '../locales/message';
import type { Setup } from '../runner/session';

/** `asked` is the user's own restart of a run that failed or stalled. */
export type Mishap = 'workerDied' | 'deviceLost' | 'asked';

/** Mishaps closer together than this have one cause, which going on as before would only meet again. */
const RELATED_MS = 60_000;
const MOST_IN_A_ROW = 3;

/** How to go on after a mishap. */
export class Recovery {
  private recent: { mishap: Mishap; at: number }[] = [];

  /** Undefined when it has been tried too often. */
  plan(mishap: Mishap, setup: Setup, playing: boolean) {
    const at = performance.now();
    const related = mishap === 'asked' ? [] : this.recent.filter((earlier) => at - earlier.at < RELATED_MS);
    this.recent = [...related, { mishap, at }];
    if (this.recent.length > MOST_IN_A_ROW) return undefined;

    const lostAgain = mishap === 'deviceLost' && related.some((earlier) => earlier.mishap === mishap);
    const news: Message = {
      key: `recovery.${lostAgain ? 'movedToCpu' : mishap}`,
      values: { update: setup.saved?.checkpoint.update ?? 0 },
    };
    return {
      setup: { ...setup, backend: lostAgain ? 'wasm' : setup.backend },
      play: mishap !== 'asked' && playing,
      news,
    };
  }
}
