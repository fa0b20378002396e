import { wrap, type Remote } from 'comlink';
import { Refusal } from '../locales/message';
import { Cancelled } from '../runner/pool';
import '../runner/refusals';
import type { SessionApi } from './session.worker';

export { proxy } from 'comlink';

/** A session in a worker of its own. Once that is closed, calls reject with the reason. */
export class SessionLink {
  private readonly worker = new Worker(new URL('./session.worker.ts', import.meta.url), { type: 'module' });
  private readonly session = wrap<SessionApi>(this.worker);
  private readonly unanswered = new Set<(reason: Error) => void>();
  private closedBy?: Error;

  constructor(onDeath: () => void, runs = 1) {
    void this.session.shareCores(runs);
    const died = () => void (this.closedBy ?? onDeath());
    // A script that did not load gives a bare event.
    this.worker.onerror = ({ message }) => (message ? died() : this.close(new Refusal('run.loadFailed')));
    // A worker that is killed fires no event, but the lock that it held comes free.
    this.worker.addEventListener('message', ({ data }) => data.lock && navigator.locks.request(data.lock, died));
  }

  call<T>(command: (session: Remote<SessionApi>) => Promise<T>): Promise<T> {
    if (this.closedBy) return Promise.reject(this.closedBy);
    return new Promise((resolve, reject) => {
      this.unanswered.add(reject);
      void command(this.session)
        .then(resolve, reject)
        .finally(() => this.unanswered.delete(reject));
    });
  }

  close(reason: Error = new Cancelled()): void {
    this.closedBy = reason;
    this.worker.terminate();
    for (const reject of this.unanswered) reject(reason);
  }
}
