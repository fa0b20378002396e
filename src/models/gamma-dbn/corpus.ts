import type { Draws } from '../../kernels/draws';

/** Counts [documents, words] as a list of tokens: document j has `tokens[starts[j] … starts[j + 1])`, sorted by word. */
export interface Corpus {
  documents: number;
  words: number;
  starts: Int32Array;
  tokens: Int32Array;
}

export function corpusOf(counts: ArrayLike<number>, words: number): Corpus {
  const documents = counts.length / words;
  let total = 0;
  for (let at = 0; at < counts.length; at++) total += counts[at];
  const starts = new Int32Array(documents + 1);
  const tokens = new Int32Array(total);
  for (let j = 0, next = 0; j < documents; starts[++j] = next) {
    for (let v = 0; v < words; v++) for (let left = counts[j * words + v]; left > 0; left--) tokens[next++] = v;
  }
  return { documents, words, starts, tokens };
}

export const tokensOf = ({ starts, tokens }: Corpus, document: number) =>
  tokens.subarray(starts[document], starts[document + 1]);

export function wordTotals(tokens: Int32Array, words: number): Float64Array {
  const totals = new Float64Array(words);
  for (const word of tokens) totals[word]++;
  return totals;
}

/** Hides each token with probability `share`. */
export function hideWords(counts: Float32Array, words: number, share: number, draws: Draws) {
  const hidden = counts.map((count) => {
    let taken = 0;
    for (let left = count; left > 0; left--) if (draws.uniform() < share) taken++;
    return taken;
  });
  const seen = counts.map((count, at) => count - hidden[at]);
  return { seen: corpusOf(seen, words), hidden: corpusOf(hidden, words) };
}

/** The indices of the largest few, largest first. */
export function largest(scores: ArrayLike<number>, count: number): number[] {
  const best: number[] = [];
  for (let i = 0; i < scores.length; i++) {
    if (best.length === count && scores[i] <= scores[best[count - 1]]) continue;
    const place = best.findIndex((other) => scores[i] > scores[other]);
    best.splice(place < 0 ? best.length : place, 0, i);
    best.length = Math.min(best.length, count);
  }
  return best;
}
