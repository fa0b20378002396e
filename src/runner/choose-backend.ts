import { pickRows } from '../data/split';
import type { Backend } from '../kernels/device';
import { passesSelfTest } from '../kernels/self-test';
import { describeRenderer } from '../kernels/webgl/context';
import { Refusal, type Message } from '../locales/message';
import { Slicer } from './report';
import { Run, type Recipe } from './run';

export type BackendWish = Backend | 'auto';

export interface BackendChoice {
  backend: Backend;
  why: Message;
}

const TRIAL = { rows: 4096, slices: 12, sliceMs: 10, mostMs: 150 };
/** The CPU must win by this much to be preferred to a real GPU. */
const CLEARLY_FASTER = 1.3;

/** Updates a second on a part of the data, leaving out the first, which compiles the shaders. */
async function trial(recipe: Recipe): Promise<number> {
  const { data } = recipe;
  const rows = Array.from({ length: Math.min(data.rows, TRIAL.rows) }, (_, row) => row);
  const part = { ...data, ...pickRows(data, data.columns, rows), test: undefined, complete: true };
  const run = await Run.open({ ...recipe, data: part });
  try {
    run.configure({ ...run.chosen, epochs: 1_000_000 });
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

async function choose(recipe: Omit<Recipe, 'backend'>, wish: BackendWish): Promise<BackendChoice> {
  const cpu = (key: Message['key'], values?: Message['values']): BackendChoice => ({
    backend: 'wasm',
    why: { key, values },
  });
  if (wish === 'wasm') return cpu('backend.chosen');
  const renderer = describeRenderer();
  if (!renderer) return cpu('backend.noWebgl');
  const values = { renderer: renderer.name };
  if (wish === 'auto' && renderer.software) return cpu('backend.software', values);
  if (!(await passesSelfTest('webgl'))) return cpu('backend.failedSelfTest', values);
  if (wish === 'webgl') return { backend: 'webgl', why: { key: 'backend.chosenOn', values } };

  const ratio = (await trial({ ...recipe, backend: 'wasm' })) / (await trial({ ...recipe, backend: 'webgl' }));
  if (ratio > CLEARLY_FASTER) return cpu('backend.cpuFaster', { ratio: ratio.toFixed(1) });
  return { backend: 'webgl', why: { key: 'backend.hardware', values } };
}

/** Opens a run where it was asked for or where it is fastest, and on the CPU whenever WebGL cannot do it right. */
export async function openOnBestBackend({
  backend: wish,
  ...recipe
}: Omit<Recipe, 'backend'> & { backend: BackendWish }) {
  const open = async (choice: BackendChoice) => ({
    ...choice,
    run: await Run.open({ ...recipe, backend: choice.backend }),
  });
  try {
    return await open(await choose(recipe, wish));
  } catch (error) {
    if (error instanceof Refusal || wish === 'wasm') throw error;
    return open({ backend: 'wasm', why: { key: 'backend.webglFailed', values: { cause: (error as Error).message } } });
  }
}
