/** Long work that yields the share done, so that its caller can show progress and cancel. A `Job` may `yield*` it. */
export type Steps<Result> = Generator<number, Result, void>;

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Reports the progress of `steps` as the stretch `from` … `to` of a larger piece of work. */
export function* during<Result>(from: number, to: number, steps: Steps<Result>): Steps<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}
