import { expect, test } from 'vitest';
import { BACKENDS } from '../../../src/kernels/device';
import { columnOf, sum } from '../../../src/learning/numbers';
import { report, trainToEnd } from '../../../src/runner/report';
import { openRun } from '../../support/runs';

test('recovers the ten planted topics', async () => {
  const run = await openRun('gamma-dbn', 'topics', { examples: 400, epochs: 250, layers: '16-4' });
  await trainToEnd(run);
  const { values, columns } = (await run.checkpoint()).state.topics1;
  const topics = Array.from({ length: columns }, (_, k) => columnOf(values, columns, k));
  for (let planted = 0; planted < 10; planted++) {
    const truth = (word: number) => ((planted < 5 ? Math.floor(word / 5) : 5 + (word % 5)) === planted ? 0.2 : 0);
    const distances = topics.map((topic) => sum(topic.map((p, word) => Math.abs(p - truth(word)))) / 2);
    expect(Math.min(...distances)).toBeLessThan(0.1);
  }
});

test('beats the unigram model on the speeches', async () => {
  const run = await openRun('gamma-dbn', 'speeches', { epochs: 40, burnIn: 25, layers: '8-4' });
  await trainToEnd(run);
  const { perplexity, unigramPerplexity } = await report(run);
  expect(perplexity).toBeLessThan(0.9 * unigramPerplexity);
});

test.each(BACKENDS)('goes on exactly from a save on %s', async (backend) => {
  const chosen = { examples: 51, layers: '7-3', burnIn: 2 };
  const whole = await openRun('gamma-dbn', 'topics', chosen);
  await whole.advance(3);
  const resumed = await openRun('gamma-dbn', 'topics', chosen, { backend, saved: await whole.save('topics') });
  await Promise.all([whole.advance(3), resumed.advance(3)]);
  expect((await resumed.checkpoint()).state).toEqual((await whole.checkpoint()).state);
});

test('refuses what is not counts', async () => {
  await expect(openRun('gamma-dbn', 'blobs')).rejects.toThrow('gamma-dbn.notCounts');
});
