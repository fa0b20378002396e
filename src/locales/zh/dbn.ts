import type * as en from '../en/dbn';
import { penaltyTexts } from './sparse';

export const dbn: typeof en.dbn = {
  title: '深度信念网络',
  help: '由多个 RBM 堆叠而成：逐层预训练，再用反向传播对整个网络微调。',
  pretraining: '预训练第 {{layer}} 层',
  fineTuning: '微调',
  tooManyWeights: 'layers={{layers}} 在此数据上有 {{weights, number}} 个权值，上限为 {{limit, number}}。请减小层宽。',
  needsLabels: 'head=classifier 需要标签，而此数据没有。请提供标签，或把 head 设为 autoencoder。',
  race: {
    title: '动态学习率、动量、Nadam',
    help: '两个阶段中各自从默认学习率出发。每轮的平均梯度很小，动态学习率几乎不下降，因此它与普通随机梯度下降相差无几，而动量和 Nadam 明显领先。',
  },
  equations: { pretraining: '预训练', outputError: '输出误差', back: '反向传播' },
  metrics: {
    activation: '第 {{layer}} 层平均激活',
    loss: '交叉熵',
    trainLoss: '训练交叉熵',
    rivalAccuracy: '随机初始化的准确率',
    rivalError: '随机初始化的误差',
  },
  options: {
    dropout: { label: '随机失活', help: '微调时每个样本不使用的隐藏节点比例。' },
    epochs: { label: '训练轮数', help: '每个阶段遍历数据的轮数。' },
    rate: { label: '预训练学习率', help: '各 RBM 的学习步长。除 Adam 和 Nadam 外，高斯层取其十分之一。' },
  },
};

export const sparseDbn: typeof en.sparseDbn = {
  title: '稀疏深度信念网络',
  help: '由稀疏 RBM 堆叠而成，用共轭梯度法微调。',
  labelLayer: '标签层',
  equations: { direction: '搜索方向', beta: 'Polak–Ribière', low: '充分下降', flat: '足够平坦' },
  metrics: dbn.metrics,
  options: {
    ...dbn.options,
    ...penaltyTexts,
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
    epochs: dbn.options.epochs,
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
