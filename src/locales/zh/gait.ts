import type { gait as en } from '../en/gait';
import { gaitPanels } from './gait-panels';

export const gait: typeof en = {
  ...gaitPanels,
  gait: {
    title: '步态识别',
    help: '凭走路的样子认人：从视频帧得到步态能量图，再比较四种特征与四种分类器。',
    learning: '{{features}} 训练，划分 {{split}}',
    classifying: '测试，划分 {{split}}',
    needsPictures: '步态识别需要图像：视频、视频帧或轮廓图的文件夹，或形如 [序列, 帧, 高, 宽] 的数组。',
    needsLabels: 'features={{features}} 需要知道行人是谁。请每人一个文件夹，或把 features 设为 rbm 或 pca。',
    unlabelledTest: '测试数据没有注明行人是谁。请提供标签。',
    nobody: '这些帧里找不到行人。摄像机必须静止；请调低阈值，或指明输入的类型。',
    tooMany: '此数据产生的能量图超过上限 {{limit, number}} 幅。请减少序列，或把 period 设为 stride。',
    tooLarge:
      '{{height}} × {{width}} 的能量图超过上限 {{limit, number}} 像素。请缩小后导入，或把 input 设为 silhouettes。',
    tooSmall: '{{height}} × {{width}} 的能量图对 CNN 来说太小。请改用其他特征。',
    untrained: '此模型保存时还没有提取特征。请先继续训练。',
    equations: {
      background: '像素的混合高斯',
      energy: '步态能量图',
      rbm: 'RBM 特征',
      lda: 'LDA',
      svm: '支持向量机',
      twin: '孪生支持向量机',
    },
    options: {
      features: {
        label: '特征',
        help: '把能量图变成哪种特征：表中的一行，或全部四行。',
        choices: { all: '全部', rbm: 'RBM', pca: 'PCA', lda: 'LDA', cnn: 'CNN' },
      },
      classifier: {
        label: '分类器',
        help: '用什么从特征认出行人：表中的一列，或全部四列。',
        choices: { all: '全部', svm: 'SVM', 'twin-svm': '孪生 SVM', knn: 'K-近邻', ann: 'ANN' },
      },
      split: {
        label: '划分方式',
        help: '留出三分之一作测试。按图像划分时，同一序列的各步会落在两边，使每种方法的识别率虚高。',
        choices: { sequence: '按序列', image: '按图像' },
      },
      splits: { label: '划分次数', help: '识别率是多少次随机划分的平均。' },
      input: {
        label: '输入',
        help: '数据已经处理到哪一步。此前的步骤会略去。',
        choices: {
          auto: '自动判断',
          frames: '视频帧',
          silhouettes: '轮廓图',
          aligned: '已对齐的轮廓图',
          energy: '能量图',
        },
      },
      threshold: { label: '阈值', help: '像素与背景相差多少灰度级（共 255 级）才算前景。' },
      side: { label: '轮廓尺寸', help: '每幅轮廓归一化后所在正方形的边长。' },
      period: {
        label: '周期',
        help: '一幅能量图平均的范围：从面积的一个波峰到下一个，或再下一个。',
        choices: { step: '单步', stride: '复步' },
      },
      hidden: { label: 'RBM 隐单元', help: 'RBM 学习的特征个数。' },
      rate: { label: 'RBM 学习率', help: 'RBM 起初的步长，此后均匀降到零。' },
      components: { label: '主成分数', help: 'PCA 保留的主轴个数。LDA 在其基础上进行。' },
      kernel: { label: 'CNN 卷积核', help: '卷积窗口的边长。', choices: { 5: '5 × 5', 3: '3 × 3' } },
      cost: { label: 'SVM 惩罚 C', help: '样本越过间隔的代价。' },
      twinCost: { label: '孪生 SVM 惩罚 C', help: '其他类靠近本类超平面的代价。' },
      neighbours: { label: '近邻数 k', help: '参与投票的最近训练图像数。' },
      annUnits: { label: 'ANN 隐单元', help: '神经网络隐含层的宽度。' },
      epochs: { label: 'RBM 轮数', help: '每次划分中 RBM 遍历能量图的次数。' },
      cnnEpochs: { label: 'CNN 轮数', help: 'CNN 遍历的次数。未设置时为 RBM 的一半。' },
    },
  },
  walkers: { title: '行人', help: '20 个体形和步态各异的关节小人，各在有噪声的场景中走过 4 次。' },
  video: {
    unreadable: '此浏览器无法播放 {{file}}。请改用 MP4 或 WebM，或导入逐帧图片的文件夹。',
    tooLong: '{{file}} 超过 {{limit}} 秒。请剪成一次行走。',
  },
};
