import { STOP_WORDS } from './stop-words';

const VOCABULARY = 1000;
/** In counted words. A whole speech is on many subjects, and a passage on a few. */
export const PASSAGE = 100;
const LONGEST_WORD = 40;
const HAN = /\p{Script=Han}/u;

const chinese = new Intl.Segmenter('zh', { granularity: 'word' });

/** Runs of three or more letters, in lower case, and Chinese words of two or more characters; no stop words. */
export function wordsIn(text: string): string[] {
  const runs = text.toLowerCase().match(/\p{Script=Han}{2,200}|(?:(?!\p{Script=Han})[\p{L}\p{M}]){3,200}/gu) ?? [];
  return runs
    .flatMap((run) => (HAN.test(run) ? Array.from(chinese.segment(run), ({ segment }) => segment) : run))
    .filter((word) => word.length > 1 && word.length <= LONGEST_WORD && !STOP_WORDS.has(word));
}

export interface Passage {
  /** Which text it is from. */
  text: number;
  /** Indices into the vocabulary. */
  words: number[];
}

/** Keeps the commonest words, in alphabetical order, and cuts each text into equal passages of about `PASSAGE` of them. */
export function cutPassages(texts: string[][]): { vocabulary: string[]; passages: Passage[] } {
  const totals = new Map<string, number>();
  for (const words of texts) for (const word of words) totals.set(word, (totals.get(word) ?? 0) + 1);
  const commonest = [...totals].sort(([, a], [, b]) => b - a).slice(0, VOCABULARY);
  const vocabulary = commonest.map(([word]) => word).sort();
  const indices = new Map(vocabulary.map((word, index) => [word, index]));
  const passages = texts.flatMap((all, text) => {
    const words = all.flatMap((word) => indices.get(word) ?? []);
    const count = words.length > 0 ? Math.max(Math.round(words.length / PASSAGE), 1) : 0;
    const edge = (passage: number) => Math.round((passage * words.length) / count);
    return Array.from({ length: count }, (_, passage) => ({
      text,
      words: words.slice(edge(passage), edge(passage + 1)),
    }));
  });
  return { vocabulary, passages };
}

/** [passages, vocabulary]. No passage is long enough to overflow a byte. */
export function countWords(passages: Passage[], vocabulary: number): Uint8Array {
  const counts = new Uint8Array(passages.length * vocabulary);
  passages.forEach(({ words }, row) => words.forEach((word) => counts[row * vocabulary + word]++));
  return counts;
}

/** The decade of a file such as 1863_lincoln.txt. */
export const decadeOf = (name: string) => /^(1\d|20)\d(?=\d(\D|$))/.exec(name)?.[0].concat('0');
