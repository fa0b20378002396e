import type { experiments as en } from '../en/experiments';

export const experiments: typeof en = {
  rate: {
    title: '学习率：过小、合适、过大',
    help: '学习率为 0.0005 时误差几乎不动；为 0.05 时误差减半，笔画显现；为 3 时节点在几次更新内坍缩，训练随即停止。',
  },
  sampler: {
    title: 'CD-1、CD-10、PCD',
    help: '三者的重构都近乎完美，但精确对数似然（最高为 −3.40）能分出高下：CD-1 停滞不前，CD-10 接近最高值，PCD 先是起伏不定，随学习率下降而超过 CD-1。',
  },
  hidden: {
    title: '隐藏节点的多少',
    help: '隐藏节点越多，重构越好：100 个节点的误差约为 4 个节点的一半，伪似然也随之上升。',
  },
  overfitting: {
    title: '过拟合',
    help: '只有 100 个样本时，训练误差（虚线）远低于留出误差，自由能差不断增大；有 3,000 个样本时，两者始终接近。',
  },
  decay: {
    title: '权值衰减',
    help: '衰减越强，权值越小（请看各色标的两端），误差也越大。',
  },
  optimizer: {
    title: '动量、Adam、Nadam',
    help: '在同一个较小的学习率下，随机梯度下降刚刚起步，动量法已进展明显；Adam 和 Nadam 更快，且两者几乎相同。',
  },
};
