import { specOf } from '../../models/registry';
import { DEFAULT_PACE } from '../../runner/pace';
import type { Setup } from '../../runner/session';
import { focus } from '../../state/focus';
import type { LiveRun } from '../../state/live-run';
import type { Figures } from './actions';
import type { Step } from './lesson';

function setupOf({ run: { model, data, settings = {} } }: Step, run: LiveRun): Setup {
  return { model, data: data ?? specOf(model).data, chosen: settings, backend: run.store.getState().backend };
}

const keyOf = ({ model, data, chosen }: Setup) => JSON.stringify([model, data, Object.entries(chosen).sort()]);

/** Brings the run to where the step begins. */
export async function enter(step: Step, run: LiveRun, { afresh = false } = {}): Promise<void> {
  const setup = setupOf(step, run);
  focus.setState({ phase: undefined, unit: 0, visible: undefined, controls: step.controls ?? {} });
  run.setPace(step.run.pace ?? DEFAULT_PACE);
  const { status, tuning } = run.store.getState();
  const untouched = status?.update === 0 && !tuning?.changes.some(({ edit }) => edit);
  const usable = run.setup && keyOf(run.setup) === keyOf(setup) && (untouched || step.goesOn);
  if (afresh || !usable) await run.start(setup, false);
}

/** Does the step's actions, and gives the figures that they read. */
export async function perform(step: Step, run: LiveRun, signal: AbortSignal): Promise<Figures> {
  const bench = { run, setup: setupOf(step, run), figures: {}, signal };
  for (const action of step.actions) {
    signal.throwIfAborted();
    await action(bench);
  }
  return bench.figures;
}
