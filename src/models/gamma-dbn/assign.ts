// Which topic each token of a layer belongs to.

import type { Draws } from '../../kernels/draws';
import { pickColumns } from '../../kernels/wasm/float64';
import type { Corpus } from './corpus';
import { pick } from './distributions';

export interface Assignment {
  topicOf: Int32Array;
  /** Σⱼ x_vjk [words, topics] */
  byWord: Int32Array;
  /** m_kj = Σᵥ x_vjk [documents, topics] */
  byDocument: Int32Array;
}

/** Splits each count x_vj multinomially over the topics, with weights Φ_vk θ_kj. */
export function split(draws: Draws, corpus: Corpus, phi: Float32Array, theta: Float32Array): Assignment {
  const { documents, words, starts, tokens } = corpus;
  const topics = phi.length / words;
  const documentOf = new Int32Array(tokens.length);
  for (let j = 0; j < documents; j++) documentOf.fill(j, starts[j], starts[j + 1]);
  const ofWords = { rows: words, columns: topics, values: phi };
  const topicOf = pickColumns(ofWords, tokens, { rows: documents, columns: topics, values: theta }, documentOf, draws);
  const byWord = new Int32Array(phi.length);
  const byDocument = new Int32Array(theta.length);
  for (let token = 0; token < tokens.length; token++) {
    byWord[tokens[token] * topics + topicOf[token]]++;
    byDocument[documentOf[token] * topics + topicOf[token]]++;
  }
  return { topicOf, byWord, byDocument };
}

/**
 * Moves each token in turn, with Φ and θ integrated out. With counts that leave the token out, topic k has weight
 * (η + count_vk) / (V·η + count_k) · (count_jk + A_kj).
 */
export function reassign(draws: Draws, corpus: Corpus, assignment: Assignment, shapes: Float64Array, eta: number) {
  const { documents, words, starts, tokens } = corpus;
  const { topicOf, byWord, byDocument } = assignment;
  const topics = byWord.length / words;
  const sizes = new Float64Array(topics).fill(words * eta);
  for (const k of topicOf) sizes[k]++;
  const runningSums = new Float64Array(topics);
  for (let j = 0; j < documents; j++) {
    const document = j * topics;
    for (let token = starts[j]; token < starts[j + 1]; token++) {
      const word = tokens[token] * topics;
      const from = topicOf[token];
      byWord[word + from]--;
      byDocument[document + from]--;
      sizes[from]--;
      for (let k = 0, total = 0; k < topics; k++) {
        runningSums[k] = total +=
          ((eta + byWord[word + k]) / sizes[k]) * (byDocument[document + k] + shapes[document + k]);
      }
      const to = (topicOf[token] = pick(draws, runningSums));
      byWord[word + to]++;
      byDocument[document + to]++;
      sizes[to]++;
    }
  }
}
