import type { figures as en } from '../en/figures';

export const figures: typeof en = {
  marks: {
    estimate: { label: '≈ 估计值', help: '只用部分样本快速测得。训练一停下，就会在全部留出样本上重新计算。' },
    lagging: { label: '滞后', help: '刷新慢于训练。训练一停下，它就会跟上。' },
  },
  noneHeldOut: '没有留出样本，因此这些指标都是训练样本上的。',
  fewGroups: '留出样本只来自 {{groups}} 名被试中的 {{heldOut}} 名，这些指标难以代表其他被试。',
  bothSides: '有些被试的行同时出现在划分的两侧，因此留出指标偏高。',
  short: { fewGroups: '仅 {{groups}} 名被试中的 {{heldOut}} 名。', bothSides: '被试出现在两侧。' },
  unlabelled: '被测样本没有标签，因此略去了需要标签的指标。',
  gaps: '缺失值不计入误差。似然只在没有缺失值的行上计算：{{rows, number}} 行中的 {{intact, number}} 行。',
  ownHeldOut: '这就是训练时所用的数据，现在测量的是当时留出的部分。',
  learntKept: '这 {{rows, number}} 行中有 {{learnt, number}} 行参与过训练，因此这些指标不是留出指标。',
  learntLeftOut:
    '这 {{rows, number}} 行中有 {{learnt, number}} 行（或其被试）参与过训练，已被排除。用 --part all 可以保留它们。',
  learntUnscored: '这 {{rows, number}} 行中有 {{learnt, number}} 行参与过训练，不计入准确率。',
  unrecorded: '文件没有记录训练所用的行，因此测量全部样本。如果它就是用这份数据训练的，--part test 给出当时留出的行。',
  likelyOwn:
    '文件没有记录训练所用的行，它可能就是用这些行训练的。现在测量的是按其种子留出的部分；--part all 测量全部样本。',
  twoParts: '这份数据自带测试部分。请选择 --part train 或 --part test。',
  otherData: '这不是模型训练时所用的数据（{{name}}）。训练将沿用原有的缩放。',
  ofModel: '{{file}}：{{note}}',
};
