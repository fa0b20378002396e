import type { Dataset } from './dataset';

/** Reads a file of the built site, such as data/mnist.npz. */
export type ReadAsset = (path: string) => Promise<Uint8Array>;

interface BuiltIn {
  /** Made by a formula or drawn for this app, not measured. */
  generated: boolean;
  load(readAsset: ReadAsset): Promise<Dataset>;
}

const mnist = (id: string): BuiltIn => ({
  generated: false,
  load: async (readAsset) => {
    const [{ readMnist }, bytes] = await Promise.all([import('./datasets/mnist'), readAsset(`data/${id}.npz`)]);
    return readMnist(bytes, id);
  },
});

const generated = (load: () => Promise<Dataset>): BuiltIn => ({ generated: true, load });
const patterns = () => import('./datasets/patterns');
const glyphs = () => import('./datasets/glyphs');

/** Their names and credits are `datasets.<id>` in the locales. */
export const BUILT_IN = {
  'mnist-small': mnist('mnist-small'),
  mnist: mnist('mnist'),
  'bars-and-stripes': generated(async () => (await patterns()).barsAndStripes(4)),
  letters: generated(async () => (await glyphs()).letters()),
  hanzi: generated(async () => (await glyphs()).hanzi()),
  dice: generated(async () => (await glyphs()).dice()),
  tiny: generated(async () => (await patterns()).tiny()),
  blobs: generated(async () => (await patterns()).blobs()),
  paths: generated(async () => (await patterns()).paths()),
  topics: generated(async () => (await patterns()).topics()),
};

export type BuiltInId = keyof typeof BUILT_IN;

export const isBuiltIn = (id: string): id is BuiltInId => Object.hasOwn(BUILT_IN, id);
