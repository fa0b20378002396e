import { pickRows } from '../data/split';
import type { Backend } from '../kernels/device';
import { passesSelfTest } from '../kernels/self-test';
import { describeRenderer } from '../kernels/webgl/context';
import { Refusal, type Message } from '../locales/message';
import type { Ready } from './prepare';
import { Slicer } from './report';
import { Run } from './run';

export type BackendWish = Backend | 'auto';

export interface BackendChoice {
  backend: Backend;
  why: Message;
}

const TRIAL = { rows: 4096, slices: 12, sliceMs: 10, mostMs: 150 };
/** The CPU must win by this much to be preferred to a real GPU. */
const CLEARLY_FASTER = 1.3;

/** Updates a second on a part of the data, leaving out the first, which compiles the shaders. */
async function trial(ready: Ready, backend: Backend): Promise<number> {
  const { data } = ready.prepared;
  const rows = Array.from({ length: Math.min(data.rows, TRIAL.rows) }, (_, row) => row);
  const part = { ...data, ...pickRows(data, data.columns, rows), test: undefined, complete: true };
  const settings = { ...ready.settings, epochs: 1_000_000 };
  const run = await Run.start(
    { ...ready, settings, saved: undefined, prepared: { ...ready.prepared, data: part } },
    backend,
  );
  try {
    await run.advance(2);
    const { update, seconds } = run;
    const slicer = new Slicer(TRIAL.sliceMs);
    for (let slice = 0; slice < TRIAL.slices && run.seconds - seconds < TRIAL.mostMs / 1000; slice++)
      await slicer.advance(run);
    return (run.update - update) / (run.seconds - seconds);
  } finally {
    run.dispose();
  }
}

async function choose(ready: Ready, wish: BackendWish): Promise<BackendChoice> {
  const cpu = (key: Message['key'], values?: Message['values']): BackendChoice => ({
    backend: 'wasm',
    why: { key, values },
  });
  if (wish === 'wasm') return cpu('backend.chosen');
  if (wish === 'auto' && ready.spec.sequential) return cpu('backend.sequential');
  const renderer = describeRenderer();
  if (!renderer) return cpu('backend.noWebgl');
  const values = { renderer: renderer.name };
  if (wish === 'auto' && renderer.software) return cpu('backend.software', values);
  if (!(await passesSelfTest('webgl'))) return cpu('backend.failedSelfTest', values);
  if (wish === 'webgl') return { backend: 'webgl', why: { key: 'backend.chosenOn', values } };

  const ratio = (await trial(ready, 'wasm')) / (await trial(ready, 'webgl'));
  if (ratio > CLEARLY_FASTER) return cpu('backend.cpuFaster', { ratio: ratio.toFixed(1) });
  return { backend: 'webgl', why: { key: 'backend.hardware', values } };
}

/** Opens a run where it was asked for or where it is fastest, and on the CPU whenever WebGL cannot do it right. */
export async function openOnBestBackend(ready: Ready, wish: BackendWish) {
  const open = async (choice: BackendChoice) => ({
    ...choice,
    run: await Run.start(ready, choice.backend),
  });
  try {
    return await open(await choose(ready, wish));
  } catch (error) {
    if (error instanceof Refusal || wish === 'wasm') throw error;
    return open({ backend: 'wasm', why: { key: 'backend.webglFailed', values: { cause: (error as Error).message } } });
  }
}
