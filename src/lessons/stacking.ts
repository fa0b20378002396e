import type { Views } from '../models/views';
import { metric, percent, play, read, view } from './engine/actions';
import type { Lesson } from './engine/lesson';

const separated = (layer: number) => view('separation', {}, ({ layers }) => 100 * layers.at(layer)!.nearestMean!);
const settling = (figure: (rounds: Views['settling']['rounds']) => number) =>
  view('settling', { example: 0 }, ({ rounds }) => figure(rounds));

export const lesson: Lesson = {
  order: 100,
  title: { en: 'Stacking: DBN against DBM', zh: '堆叠：DBN 与 DBM' },
  summary: {
    en: 'One RBM’s features are the next one’s data. Fine-tune the stack, or let its layers talk both ways.',
    zh: '一个 RBM 的特征就是下一个 RBM 的数据。可以微调整个网络，也可以让各层双向交流。',
  },
  steps: [
    {
      run: { model: 'dbn', settings: { layers: '100-50', head: 'none', epochs: 6 } },
      panels: ['separation', 'layerFilters', 'reconstructions'],
      text: {
        en: 'A deep belief network is built greedily. Train an RBM, freeze it, and train the next on its hidden probabilities. Here 784 pixels become 100 features and then 50. The colours are for us: it sees no labels.',
        zh: '深度信念网络是逐层贪婪地构建的：训练一个 RBM，将它固定，再用它的隐藏概率训练下一个。这里 784 个像素先变成 100 个特征，再变成 50 个。颜色只是给我们看的，网络看不到标签。',
      },
      formula: String.raw`a_l = \sigma(c_l + W_l^\top a_{l-1}), \quad a_0 = v`,
      question: {
        en: 'Can the ten classes still be told apart in the top 50 units?',
        zh: '在顶层的 50 个节点里，还能区分十个类别吗？',
      },
      choices: [
        { en: 'No better than by chance', zh: '不比随机猜测好' },
        { en: 'Nearly as well as in the pixels', zh: '几乎与用像素时一样好' },
        { en: 'Perfectly', zh: '完全能够区分' },
      ],
      answer: 1,
      actions: [play, read({ pixels: separated(0), top: separated(-1) })],
      check: ({ pixels, top }) => top > pixels - 12 && top < 95,
      found: {
        en: '{{top}}% of digits lie nearest their own class’s mean in the top layer, and {{pixels}}% in the pixels.',
        zh: '在顶层，{{top}}% 的数字离本类的均值最近；在像素空间中是 {{pixels}}%。',
      },
      moral: {
        en: 'To model digits at all, it had to keep what tells them apart.',
        zh: '要对数字建模，它就必须保留区分数字所需的信息。',
      },
    },
    {
      run: { model: 'dbn', settings: { epochs: 1, pretrainEpochs: 6 } },
      panels: ['stack', 'rival', 'layerFilters'],
      text: {
        en: 'Put a label layer on top and the stack is an ordinary network, which back-propagation can fine-tune. Beside it runs a twin of the same shape, from random weights, on the same batches.',
        zh: '在顶部加上标签层，它就成了普通的神经网络，可以用反向传播来微调。旁边还有一个结构相同的网络，从随机权值出发，使用同样的批次。',
      },
      formula: String.raw`\delta_l = (W_{l+1} \delta_{l+1}) \odot a_l \odot (1 - a_l)`,
      question: { en: 'Which is ahead after one epoch with labels?', zh: '用标签训练一轮之后，哪一个领先？' },
      choices: [
        { en: 'The pre-trained network', zh: '经过预训练的网络' },
        { en: 'The random start', zh: '随机初始化的网络' },
        { en: 'They are level', zh: '不相上下' },
      ],
      answer: 0,
      actions: [play, read({ pretrained: percent(metric('accuracy')), random: percent(metric('rivalAccuracy')) })],
      check: ({ pretrained, random }) => pretrained > random + 3,
      found: {
        en: 'Held-out accuracy is {{pretrained}}% with pre-training and {{random}}% without.',
        zh: '留出集准确率：有预训练为 {{pretrained}}%，没有预训练为 {{random}}%。',
      },
      moral: {
        en: 'Pre-training is a head start. Give both more epochs under More, and see how much of it lasts.',
        zh: '预训练带来的是起跑优势。在“更多”里增加轮次，看看这一优势能保持多少。',
      },
    },
    {
      run: { model: 'dbm', settings: { layers: '64-32', epochs: 2, pretrainEpochs: 4, chains: 50 } },
      panels: ['settling'],
      text: {
        en: 'A DBN reads its layers in one pass up. In a deep Boltzmann machine every link runs both ways, so the middle layer hears from above too. Mean field repeats the passes until the layers agree.',
        zh: 'DBN 只向上算一遍就得到各层。深度玻尔兹曼机的每条连接都是双向的，所以中间层也要听取上层的意见。平均场方法反复迭代，直到各层彼此一致。',
      },
      formula: String.raw`\mu_1 = \sigma(c_1 + W_1^\top v + W_2\, \mu_2)`,
      question: {
        en: 'What do the extra rounds do to the bound on a digit’s likelihood?',
        zh: '多出来的几轮迭代对一个数字的似然下界有什么影响？',
      },
      choices: [
        { en: 'It only ever rises', zh: '只升不降' },
        { en: 'It swings up and down', zh: '上下波动' },
        { en: 'Nothing: one pass is exact', zh: '没有影响，一遍就是精确的' },
      ],
      answer: 0,
      actions: [
        play,
        read({
          gain: settling((rounds) => rounds.at(-1)!.bound - rounds[0].bound),
          // Below this, a fall is the rounding of 32-bit sums.
          falls: settling((rounds) => rounds.slice(1).filter(({ bound }, i) => bound < rounds[i].bound - 1e-3).length),
        }),
      ],
      check: ({ gain, falls }) => gain > 0.1 && falls === 0,
      found: {
        en: 'The bound gained {{gain}} nats over the single pass, and fell in {{falls}} rounds.',
        zh: '与只算一遍相比，下界提高了 {{gain}} 奈特，出现下降的有 {{falls}} 轮。',
      },
      moral: {
        en: 'A DBM explains its input better, and pays with several passes for every example.',
        zh: 'DBM 对输入的解释更好，代价是每个样本都要算好几遍。',
      },
    },
  ],
};
