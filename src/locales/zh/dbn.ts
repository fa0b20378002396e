import type * as en from '../en/dbn';
import { classRbm } from './class-rbm';
import { penaltyTexts } from './sparse';

const stackOptions = {
  dropout: { label: '随机失活', help: '微调时每个样本不使用的隐藏节点比例。' },
  epochs: { label: '训练轮数', help: '每个阶段遍历数据的轮数。' },
  rate: { label: '预训练学习率', help: '各 RBM 的学习步长。除 Adam 和 Nadam 外，高斯层取其十分之一。' },
};

export const dbn: typeof en.dbn = {
  title: '深度信念网络',
  help: '由多个 RBM 堆叠而成：逐层预训练，再用反向传播或上下算法对整个网络微调。',
  pretraining: '预训练第 {{layer}} 层',
  fineTuning: '微调',
  upDown: '上下算法',
  asPretrained: '使用预训练结束时的权值：微调不训练生成能力。',
  tooManyWeights: 'layers={{layers}} 在此数据上有 {{weights, number}} 个权值，上限为 {{limit, number}}。请减小层宽。',
  needsLabels: 'head={{head}} 需要标签，而此数据没有。请提供标签，或把 head 设为 autoencoder。',
  race: {
    title: '动态学习率、动量、Nadam',
    help: '两个阶段中各自从默认学习率出发。每轮的平均梯度很小，动态学习率几乎不下降，因此它与普通随机梯度下降相差无几，而动量和 Nadam 明显领先。',
  },
  equations: {
    pretraining: '预训练',
    outputError: '输出误差',
    back: '反向传播',
    top: '顶层 RBM',
    wake: '清醒',
    sleep: '睡眠',
  },
  metrics: {
    activation: '第 {{layer}} 层平均激活',
    loss: '交叉熵',
    trainLoss: '训练交叉熵',
    rivalAccuracy: '随机初始化的准确率',
    rivalError: '随机初始化的误差',
  },
  options: {
    ...stackOptions,
    head: {
      label: '微调为',
      help: '分类器在顶部加一个标签层；生成式网络把标签放进顶层 RBM，既能识别也能画出每个类别；自编码器把网络展开，学习还原输入。',
      choices: { generative: '生成式' },
    },
    fineRate: { label: '微调学习率', help: '反向传播或上下算法每一步的步长。' },
    topSampler: {
      label: '顶层采样',
      help: '顶层 RBM 的采样从哪里开始：上次更新停下的地方（PCD），或像原论文那样从本批样本开始（CD）。',
      choices: { pcd: 'PCD', cd: 'CD' },
    },
    topK: { label: '顶层采样步数', help: '在上下算法期间，顶层 RBM 每次更新的采样步数从 3 逐渐增加到此值。' },
    discriminativeWeight: {
      label: '识别项权重 λ',
      help: '顶层 RBM 学习 ln p(h, y) + λ ln p(y|h)。原论文取 λ = 0，要达到同样的识别率，需要大得多的网络和多得多的轮数。',
    },
    labelCopies: classRbm['class-rbm'].options.labelCopies,
  },
};

export const sparseDbn: typeof en.sparseDbn = {
  title: '稀疏深度信念网络',
  help: '由稀疏 RBM 堆叠而成，用共轭梯度法微调。',
  labelLayer: '标签层',
  equations: { direction: '搜索方向', beta: 'Polak–Ribière', low: '充分下降', flat: '足够平坦' },
  metrics: dbn.metrics,
  options: {
    ...stackOptions,
    ...penaltyTexts,
    topSampler: {
      ...dbn.options.topSampler,
      help: '多层中最顶层 RBM 的预训练方式：用至少 3 步的持续链（PCD），或与其他层相同（CD），后者的梦会逐渐消失。',
    },
    fineBatch: { label: '微调批大小', help: '一次更新中，线搜索所针对的样本数。' },
    searches: { label: '线搜索次数', help: '每批样本沿多少个共轭方向搜索。' },
    labelEpochs: { label: '标签层轮数', help: '其余各层加入之前，单独训练标签层的轮数。' },
  },
};

export const dbm: typeof en.dbm = {
  title: '深度玻尔兹曼机',
  help: '各层之间都是无向连接：每层同时接收上下两层的输入。加上竞争惩罚即为 CDSDBM。',
  joint: '联合训练',
  meanField: '平均场',
  metrics: { activation: dbn.metrics.activation, logLikelihood: '似然下界' },
  options: {
    ...penaltyTexts,
    epochs: stackOptions.epochs,
    rate: { label: '预训练学习率', help: '各 RBM 的学习步长。' },
    penalty: {
      label: '稀疏惩罚',
      help: '在预训练中使各 RBM 保持稀疏。竞争惩罚即 CDSDBM；它和 tan-sigmoid 的公式都是本应用对文字描述的解读。',
      choices: { ...penaltyTexts.penalty.choices, none: '无', competitive: 'CDSDBM' },
    },
    batch: { label: '批大小', help: '一次更新所平均的样本数。' },
    fineRate: { label: '联合训练学习率', help: '各层联合训练时的步长。持续链必须跟得上它。' },
    meanFieldSteps: { label: '平均场迭代次数', help: '对一个样本，每层根据相邻层更新多少次。' },
    chains: { label: '持续链条数', help: '给出模型项的持续吉布斯链的条数。' },
    sweeps: { label: '链的采样步数', help: '一次更新中每条链的吉布斯采样次数。' },
  },
};
