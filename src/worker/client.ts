import { wrap } from 'comlink';
import type { Session } from '../runner/session';
import './refusals';

export { proxy } from 'comlink';

export function startSessionWorker() {
  const worker = new Worker(new URL('./session.worker.ts', import.meta.url), { type: 'module' });
  return { worker, session: wrap<Session>(worker) };
}
