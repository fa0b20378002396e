// The user's data reaches any worker through the database or, where that is full or blocked, from the page's memory.

import type { Dataset } from '../data/dataset';
import { idOfOwn, nameOfOwn } from '../data/own';
import { reasonFor, Refusal, type Message } from '../locales/message';
import { read, write, type DataEntry } from './database';

const CHANNEL = 'rbm-lab data';
/** No answer comes for a set that no page holds. */
const PATIENCE_MS = 3000;

export interface StoredData {
  entry: DataEntry;
  /** Where the database would not take it. */
  unkept?: { dataset: Dataset; why: Message };
}

export async function storeOwnData(name: string, dataset: Dataset, drawn?: boolean): Promise<StoredData> {
  const { rows, columns } = dataset;
  const entry = { id: idOfOwn(name, dataset), keptAt: Date.now(), rows, columns, drawn };
  try {
    await write('data', entry, dataset);
    return { entry };
  } catch (error) {
    return { entry, unkept: { dataset, why: reasonFor(error) } };
  }
}

/** Hands a set to whoever asks for it, until the result is called. */
export function lendOwnData(id: string, dataset: Dataset): () => void {
  const channel = new BroadcastChannel(`${CHANNEL} ${id}`);
  channel.onmessage = ({ data }) => {
    if (data !== 'wanted') return;
    // A large set takes long to copy, so word goes ahead of it.
    channel.postMessage('coming');
    channel.postMessage(dataset);
  };
  return () => channel.close();
}

function borrow(id: string): Promise<Dataset> {
  const channel = new BroadcastChannel(`${CHANNEL} ${id}`);
  return new Promise<Dataset>((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new Refusal('store.noData', { name: nameOfOwn(id) }));
    channel.onmessage = ({ data }) => {
      if (data === 'coming') clearTimeout(timer);
      else if (data !== 'wanted') resolve(data);
    };
    channel.postMessage('wanted');
  }).finally(() => channel.close());
}

export async function loadOwnData(id: string): Promise<Dataset> {
  return (await read('data', id).catch(() => undefined)) ?? borrow(id);
}
