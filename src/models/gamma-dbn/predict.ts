// Documents that the network was not trained on.

import { Draws } from '../../kernels/draws';
import { sum } from '../../learning/numbers';
import type { Steps } from '../../methods/steps';
import { tokensOf, type Corpus } from './corpus';
import { PRIORS, startDocuments, sweep, type Network } from './sweep';

/** The mean of θ¹/Σθ¹ [documents, topics] over the later two thirds of some sweeps with the network frozen. */
export function* topicShares(
  key: number,
  corpus: Corpus,
  network: Network,
  widths: number[],
  sweeps: number,
): Steps<Float32Array> {
  const draws = new Draws(key);
  const [topics] = widths;
  const burnIn = Math.floor(sweeps / 3);
  const shares = new Float32Array(corpus.documents * topics);
  let documents = startDocuments(corpus.documents, widths);
  for (let done = 0; done < sweeps; done++) {
    yield done / sweeps;
    const next = sweep(draws, corpus, network, documents, { priors: PRIORS, frozen: true });
    documents = next.documents;
    if (done < burnIn) continue;
    // Given the split, θ¹/Σθ¹ is Dirichlet(A + m), and its mean has less noise than a draw.
    const { shapes, byDocument } = next.ascents[0];
    const weights = shapes.map((shape, at) => shape + byDocument[at]);
    for (let first = 0; first < weights.length; first += topics) {
      const total = sum(weights.subarray(first, first + topics)) * (sweeps - burnIn);
      for (let at = first; at < first + topics; at++) shares[at] += weights[at] / total;
    }
  }
  return shares;
}

/** Σ ln p(word | document) over the tokens, with p = Σₖ Φ_vk · share_kj. */
export function logProbability(corpus: Corpus, phi: Float32Array, shares: Float32Array): number {
  const topics = phi.length / corpus.words;
  let total = 0;
  for (let j = 0; j < corpus.documents; j++) {
    for (const word of tokensOf(corpus, j)) {
      let probability = 0;
      for (let k = 0; k < topics; k++) probability += phi[word * topics + k] * shares[j * topics + k];
      total += Math.log(probability);
    }
  }
  return total;
}
