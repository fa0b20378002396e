import type { BuiltIn, Catalogue } from '../catalogue';

const mnist = (id: 'mnist' | 'mnist-small'): BuiltIn => ({
  texts: `datasets.${id}`,
  generated: false,
  load: async (readAsset) => {
    const [{ readMnist }, bytes] = await Promise.all([import('../datasets/mnist'), readAsset(`data/${id}.npz`)]);
    return readMnist(bytes, id);
  },
});

const generated = (texts: BuiltIn['texts'], load: BuiltIn['load']): BuiltIn => ({ texts, generated: true, load });
const patterns = () => import('../datasets/patterns');
const glyphs = () => import('../datasets/glyphs');

export const catalogue: Catalogue = {
  'mnist-small': mnist('mnist-small'),
  mnist: mnist('mnist'),
  'bars-and-stripes': generated('datasets.bars-and-stripes', async () => (await patterns()).barsAndStripes(4)),
  letters: generated('datasets.letters', async () => (await glyphs()).letters()),
  hanzi: generated('datasets.hanzi', async () => (await glyphs()).hanzi()),
  dice: generated('datasets.dice', async () => (await glyphs()).dice()),
  tiny: generated('datasets.tiny', async () => (await patterns()).tiny()),
  blobs: generated('datasets.blobs', async () => (await patterns()).blobs()),
  paths: generated('datasets.paths', async () => (await patterns()).paths()),
  topics: generated('datasets.topics', async () => (await patterns()).topics()),
};
