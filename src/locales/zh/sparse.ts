import type * as en from '../en/sparse';

export const penaltyTexts: typeof en.penaltyTexts = {
  penalty: {
    label: '稀疏惩罚',
    help: '让隐藏层保持稀疏的方式：为各节点的平均激活设定目标、对激活节点做软计数，或由获胜节点抑制与它相似的节点。',
    choices: { target: '目标激活', tanh: 'Tan-sigmoid', competitive: '竞争抑制' },
  },
  strength: { label: '惩罚强度 λ', help: '惩罚项的权重。0 即普通 RBM；过大会使整层沉默。' },
  target: { label: '目标激活 p', help: '每个隐藏节点的平均激活概率都被拉向此值。' },
  tanhScale: {
    label: '尺度 τ',
    help: '越小，tanh(q/τ) 越接近激活节点的个数，对完全激活的节点作用也越弱。',
  },
};

export const sparse: typeof en.sparse = {};
