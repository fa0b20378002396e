import type { Job } from '../learning/job';

/** Hears the share done. It may throw to cancel. */
export type OnProgress = (share: number) => void | Promise<void>;

export async function finishJob<Result>(job: Job<Result>, onProgress?: OnProgress): Promise<Result> {
  try {
    for (;;) {
      const step = await job.next();
      if (step.done) return step.value;
      await onProgress?.(step.value);
    }
  } finally {
    await job.return(undefined as never);
  }
}
