import type * as en from '../en/dbn';

export const dbn: typeof en.dbn = {
  title: '深度信念网络',
  help: '由多个 RBM 堆叠而成：逐层预训练，再用反向传播对整个网络微调。',
  pretraining: '预训练第 {{layer}} 层',
  fineTuning: '微调',
  tooManyWeights: 'layers={{layers}} 在此数据上有 {{weights, number}} 个权值，上限为 {{limit, number}}。请减小层宽。',
  needsLabels: 'head=classifier 需要标签，而此数据没有。请提供标签，或把 head 设为 autoencoder。',
  equations: { pretraining: '预训练', outputError: '输出误差', back: '反向传播' },
  options: {
    epochs: { label: '训练轮数', help: '每个阶段遍历数据的轮数。' },
    rate: { label: '预训练学习率', help: '各 RBM 的学习步长。除 Adam 和 Nadam 外，高斯层取其十分之一。' },
  },
};
