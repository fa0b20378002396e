// Keeps the address bar and the main run in step.

import { createStore } from 'zustand/vanilla';
import { FIRST_MODEL, specOf } from '../models/registry';
import type { Setup } from '../runner/session';
import { connectAutosave, whereItWas } from './autosave';
import { readLink, writeLink } from './link';
import { LiveRun } from './live-run';
import { preferences } from './preferences';

export const mainRun = new LiveRun();

export const route = createStore<{ page?: string }>(() => ({}));

/** The link to the main run on a page, or to another run with the same pace and language. */
export function linkTo(page: string | undefined, setup = mainRun.setup): string | undefined {
  return setup && writeLink({ setup, page, pace: mainRun.store.getState().pace, ...preferences.getState() });
}

/** Where a link's settings or data are refused, the first that works of: its data alone, the model's own. */
async function startNear(setup: Setup): Promise<void> {
  if ((await mainRun.start(setup, false)) || mainRun.setup) return;
  const { problem } = mainRun.store.getState();
  const plain = { ...setup, chosen: {} };
  const tried = Object.keys(setup.chosen).length === 0;
  if (tried || !(await mainRun.start(plain))) await mainRun.start({ ...plain, data: specOf(setup.model).data });
  mainRun.complain(problem);
}

/** With no run to go back to, the first model takes the place of the one that was given up. */
export function cancelStart(): void {
  if (mainRun.setup) mainRun.cancel();
  else void mainRun.start({ model: FIRST_MODEL, data: specOf(FIRST_MODEL).data, chosen: {}, backend: 'auto' });
}

/** A slide and a lesson always begin as their link says, and leave nothing behind. */
const keepsRuns = () => !preferences.getState().embed && !route.getState().page?.startsWith('lessons');

/** After a reload, goes on with the run that this tab had. */
async function resume(setup: Setup): Promise<boolean> {
  const earlier = mainRun.setup || !keepsRuns() ? undefined : await whereItWas(setup);
  if (!earlier?.saved || !(await mainRun.start({ ...setup, ...earlier }, false))) return false;
  mainRun.store.setState({ news: { key: 'recovery.reloaded', values: { update: earlier.saved.checkpoint.update } } });
  return true;
}

let following = 0;

async function followAddress(): Promise<void> {
  const { setup, pace, page, problems, ...shown } = readLink(location.hash);
  following++;
  preferences.setState(shown);
  route.setState({ page });
  mainRun.setPace(pace);
  if (linkTo(page, setup) !== linkTo(page) && !(await resume(setup))) await startNear(setup);
  if (problems.length > 0) mainRun.complain(problems[0]);
  following--;
  showAddress();
}

function showAddress(): void {
  const link = following === 0 && linkTo(route.getState().page);
  if (link && link !== location.hash) history.replaceState(null, '', link);
}

export function connectAddress(): void {
  connectAutosave(mainRun, keepsRuns);
  addEventListener('hashchange', followAddress);
  mainRun.store.subscribe((now, before) => {
    if ((['info', 'tuning', 'pace', 'backend'] as const).some((part) => now[part] !== before[part])) showAddress();
  });
  preferences.subscribe(showAddress);
  void followAddress();
}
