import { expose } from 'comlink';
import '../runner/refusals';
import { Session } from '../runner/session';
import { exportAnswer } from './export-answer';
import { loadData, loadShipped } from './load-data';
import { shareCores } from './threads';

const api = Object.assign(new Session(loadData, loadShipped), { exportAnswer, shareCores });
export type SessionApi = typeof api;
expose(api);

// Held for life, for the page to wait on. Plain http on another host, and blocked storage, allow no locks.
const lock = `rbm-lab worker ${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});
