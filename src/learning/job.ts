/** Long work that may wait for a device. It yields the share done, so that its caller can show progress and cancel. */
export type Job<Result> = AsyncGenerator<number, Result, void>;
