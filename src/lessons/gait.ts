import { median } from 'd3';
import { control, percent, play, read, show, view } from './engine/actions';
import type { Lesson } from './engine/lesson';

const run = { model: 'gait', settings: { features: 'rbm', classifier: 'svm', splits: 1, side: 32, hidden: 100 } };

const FRAME = { walk: 0, frame: 24 };
const leak = (split: 'sequence' | 'image') => percent(view('gaitLeak', {}, (leaks) => leaks[split]!.accuracy));

export const lesson: Lesson = {
  order: 120,
  title: { en: 'An application: gait', zh: '应用：步态识别' },
  summary: {
    en: 'From noisy frames to a person’s name, and the easy way to fool yourself about accuracy.',
    zh: '从带噪声的视频帧到认出是谁，以及一种很容易高估准确率的做法。',
  },
  steps: [
    {
      run,
      panels: ['gaitPipeline'],
      text: {
        en: 'Most of an application is getting the data into shape. These walkers are generated. Each frame loses its background, is cleaned and is scaled. The silhouettes of one step are then averaged into a gait energy image.',
        zh: '应用中的大部分工作是整理数据。这些行人是人工生成的。每一帧先去除背景，再清理、缩放；然后把一步之内的轮廓取平均，得到步态能量图。',
      },
      formula: String.raw`G(x,y) = \frac1K \sum_{k=1}^{K} B_k(x,y)`,
      question: { en: 'What tells us where one step ends?', zh: '怎样知道一步在哪里结束？' },
      choices: [
        { en: 'Someone must mark it', zh: '必须由人来标注' },
        { en: 'The silhouette’s area rises and falls', zh: '轮廓的面积会周期性起伏' },
      ],
      answer: 1,
      actions: [
        control('gaitRolling', true),
        read({
          steps: view('gaitFrame', FRAME, ({ periods }) => periods.length),
          frames: view('gaitFrame', FRAME, ({ periods }) => median(periods, ([from, to]) => to - from)!),
        }),
      ],
      check: ({ steps, frames }) => steps >= 2 && frames >= 6,
      found: {
        en: 'The peaks of the area cut this walk into {{steps}} steps of about {{frames}} frames.',
        zh: '面积的峰值把这段行走切成了 {{steps}} 步，每步约 {{frames}} 帧。',
      },
      moral: { en: 'The area is largest when the legs are furthest apart.', zh: '两腿分得最开时，面积最大。' },
    },
    {
      run,
      goesOn: true,
      panels: ['energyImages', 'gaitFeatures', 'gaitTable'],
      text: {
        en: 'An RBM learns features of the energy images without labels, and a support vector machine names the walker from them. It is tested on walks that neither has seen.',
        zh: 'RBM 在没有标签的情况下学习步态能量图的特征，支持向量机再根据这些特征识别行人。测试用的是二者都没有见过的行走序列。',
      },
      formula: String.raw`\text{person} = \arg\max_t\; w_t^\top q(G) + w_{0t}`,
      question: {
        en: 'A guess among 20 people is right 5% of the time. And this?',
        zh: '在 20 个人中随机猜，正确率是 5%。这个方法呢？',
      },
      choices: [
        { en: 'Little better', zh: '好不了多少' },
        { en: 'Right more often than not', zh: '正确率过半' },
      ],
      answer: 1,
      actions: [play, read({ accuracy: percent(view('gaitTable', {}, ({ cells }) => cells[0][0].mean)) })],
      check: ({ accuracy }) => accuracy > 50,
      found: {
        en: 'It names {{accuracy}}% of the held-out steps rightly.',
        zh: '留出的步态中有 {{accuracy}}% 被正确识别。',
      },
      moral: {
        en: 'The lab sets the RBM beside PCA, LDA and a CNN, with four classifiers.',
        zh: '在实验台里可以把 RBM 与 PCA、LDA、CNN 对比，并搭配四种分类器。',
      },
    },
    {
      run,
      goesOn: true,
      panels: ['energyImages'],
      text: {
        en: 'Each walk gives several energy images. To test, one may hold out a third of the images at random, or a third of the whole walks.',
        zh: '每段行走都会产生几幅步态能量图。可以随机留出三分之一的图像，也可以留出三分之一的完整序列。',
      },
      question: {
        en: 'Which split says how well a new walk will be recognised?',
        zh: '哪种划分能说明一段新的行走会被识别得多好？',
      },
      choices: [
        { en: 'Either: they agree', zh: '都可以，结果一致' },
        { en: 'By walk: the other flatters', zh: '按序列划分，另一种会高估' },
      ],
      answer: 1,
      actions: [show('gaitLeak'), read({ byImage: leak('image'), byWalk: leak('sequence') })],
      check: ({ byImage, byWalk }) => byImage > byWalk + 3,
      found: {
        en: 'The nearest neighbour scores {{byImage}}% when split by image, and {{byWalk}}% by walk.',
        zh: '最近邻的准确率：按图像划分为 {{byImage}}%，按序列划分为 {{byWalk}}%。',
      },
      moral: {
        en: 'Split by image, a test step has a near twin in training, from the same walk.',
        zh: '按图像划分时，测试图像在训练集中有一个来自同一段行走的“孪生兄弟”。',
      },
    },
  ],
};
