import { transferHandlers } from 'comlink';
import { reasonFor, Refusal, type Message } from '../locales/message';

// Whatever a worker throws reaches the page as a Refusal, whose reason can be put into the user's language.
const thrown = transferHandlers.get('throw')!;
transferHandlers.set('throw', {
  canHandle: thrown.canHandle,
  serialize: (error) => [reasonFor((error as { value: unknown }).value), []],
  deserialize(reason) {
    const { key, values } = reason as Message;
    throw new Refusal(key, values);
  },
});
