// Between a caller's plain callbacks, texts and errors, and the runner's.

import type { Dataset } from '../data/dataset';
import { say } from '../locales/i18n';
import { Refusal, type Message } from '../locales/message';
import type { Data, Watch } from './api';

/** A refusal's message is only the key of its text, until it leaves the library. */
export function rethrow(error: unknown): never {
  if (error instanceof Refusal) error.message = say(error.reason);
  throw error;
}

export const explained = <T>(work: () => Promise<T>): Promise<T> => work().catch(rethrow);

const TURN_MS = 50;

/** Work gives way now and then, as nothing could abort it, or draw a page, within one turn of the event loop. */
export function watching({ onProgress, onNote, signal }: Watch = {}) {
  signal?.throwIfAborted();
  let turnBegan = performance.now();
  return {
    async onProgress(share: number) {
      await onProgress?.(share);
      if (performance.now() - turnBegan > TURN_MS) {
        await new Promise((resolve) => setTimeout(resolve));
        turnBegan = performance.now();
      }
      signal?.throwIfAborted();
    },
    onNote: (note: Message) => onNote?.(say(note)),
  };
}

/** Data may be put together by hand. */
export function checked(data: Data): Dataset {
  const { columns, classNames = [], columnNames, image, test } = data;
  for (const { rows, values, labels, groups } of test ? [data, test] : [data]) {
    if (!(values instanceof Float32Array || values instanceof Uint8Array)) throw new Refusal('queries.notValues');
    if (![rows, columns].every((size) => Number.isInteger(size) && size > 0) || values.length !== rows * columns)
      throw new Refusal('queries.wrongLength', {
        name: 'values',
        found: values.length,
        expected: `${rows} × ${columns}`,
      });
    if (values instanceof Float32Array && (values.includes(Infinity) || values.includes(-Infinity)))
      throw new Refusal('queries.notValues');
    for (const [name, perRow] of Object.entries({ labels, groups }))
      if (perRow && perRow.length !== rows)
        throw new Refusal('queries.wrongLength', { name, found: perRow.length, expected: rows });
    if (labels?.some((label) => classNames[label] === undefined)) throw new Refusal('queries.unnamedLabel');
  }
  for (const [name, found] of Object.entries({
    columnNames: columnNames?.length,
    image: image && image.height * image.width,
  }))
    if (found !== undefined && found !== columns)
      throw new Refusal('queries.wrongLength', { name, found, expected: columns });
  return data;
}
