import { setImmediate } from 'node:timers/promises';
import { Cancelled } from '../runner/pool';

/** Ctrl-C, `kill`, and the closing of the terminal. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** npm passes on a Ctrl-C that has come already, and people press it twice. Only a later one cuts the saving short. */
const PATIENCE_MS = 5000;

/** A signal lets `work` save what it has, and then ends the command, by throwing `Cancelled`. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const stopListening = () => SIGNALS.forEach((name) => process.off(name, interrupt));
  function interrupt(name: NodeJS.Signals): void {
    controller.abort(new Cancelled());
    setTimeout(stopListening, PATIENCE_MS).unref();
    process.once('exit', () => {
      stopListening();
      // Only this tells a shell to leave its loop.
      process.kill(process.pid, name);
    });
  }
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    const result = await work(controller.signal);
    await stopIfInterrupted(controller.signal);
    return result;
  } finally {
    if (!controller.signal.aborted) stopListening();
  }
}

/** Signals arrive only between turns of the event loop. */
async function stopIfInterrupted(signal: AbortSignal): Promise<void> {
  await setImmediate();
  signal.throwIfAborted();
}
