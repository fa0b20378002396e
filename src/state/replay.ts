import { Refusal } from '../locales/message';
import type { ViewName, ViewRequests, Views } from '../models/views';
import type { LiveRun } from './live-run';

function viewOnce<Name extends ViewName>(run: LiveRun, name: Name, request: ViewRequests[Name], id: string) {
  return new Promise<Views[Name]>((resolve, reject) => {
    const unwatch = run.watches.add(id, { name, request });
    const unsubscribe = run.store.subscribe(({ views: { [id]: result }, status }) => {
      const problem = status?.failure ?? (result && 'error' in result ? result.error : undefined);
      if (!result && !problem) return;
      unwatch();
      unsubscribe();
      if (problem) reject(new Refusal(problem.key, problem.values));
      else resolve((result as { view: Views[Name] }).view);
    });
  });
}

let visits = 0;

/** A view at up to `most` checkpoints, spread over the run. The run visits each, and is left paused where it stood. */
export async function* replay<Name extends ViewName>(
  run: LiveRun,
  name: Name,
  request: ViewRequests[Name],
  most: number,
) {
  // Going to the present makes a checkpoint of it.
  await run.pause();
  const present = run.store.getState().status!.update;
  await run.rewind(present);
  await run.pause();
  const { checkpoints } = run.store.getState().status!;
  const count = Math.min(most, checkpoints.length);
  try {
    for (let i = 0; i < count; i++) {
      const update = checkpoints[Math.round((i * (checkpoints.length - 1)) / Math.max(count - 1, 1))];
      await run.rewind(update);
      yield { update, share: (i + 1) / count, view: await viewOnce(run, name, request, `replay ${visits++}`) };
    }
  } finally {
    await run.rewind(present);
  }
}
