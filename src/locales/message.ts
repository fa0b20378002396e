import type { ParseKeys } from 'i18next';

export type TextKey = ParseKeys;

type GroupOf<Key> = Key extends `${infer Group}.title` ? (`${Group}.help` extends TextKey ? Group : never) : never;

/** A group of texts with a `title` and a `help`, as each model, page and panel has. */
export type Titled = GroupOf<TextKey>;

/** Text for the user, not yet put into a language, so that it can cross from a worker to the page. */
export interface Message {
  key: TextKey;
  values?: Record<string, string | number>;
}

/** Input that cannot be used. Hosts show `reason` alone, without a stack trace. */
export class Refusal extends Error {
  readonly reason: Message;

  constructor(key: TextKey, values?: Message['values']) {
    super(key);
    this.reason = { key, values };
  }
}

/** What to tell the user about anything that was thrown. */
export function reasonFor(error: unknown): Message {
  if (error instanceof Refusal) return error.reason;
  // Thrown by the built app's `import()`.
  if (error instanceof Error && error.name === 'LoadError') return { key: 'run.loadFailed' };
  return { key: 'run.failed', values: { cause: error instanceof Error ? error.message : String(error) } };
}
