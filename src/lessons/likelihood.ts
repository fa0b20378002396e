import { metric, pin, play, read, set, setting, start } from './engine/actions';
import type { Lesson } from './engine/lesson';

const CD = { sampler: 'cd', k: 1, centring: false };
const run = { model: 'rbm', data: 'bars-and-stripes', settings: { ...CD, epochs: 1000 }, pace: '1000' } as const;

const error = metric('reconstructionError');
const likelihood = metric('logLikelihood');

export const lesson: Lesson = {
  order: 60,
  title: { en: 'Reconstruction error is not likelihood', zh: '重构误差不是似然' },
  summary: {
    en: 'The curve that everyone watches can improve while the model gets worse. Here both are exact.',
    zh: '人人都在看的那条曲线可以一路变好，而模型却在变差。这里两者都是精确值。',
  },
  steps: [
    {
      run,
      panels: ['likelihood', 'error', 'reconstructions'],
      text: {
        en: 'An RBM is meant to give its data a high probability. Reconstruction error asks only whether one sweep stays near where it began. These 30 patterns are small enough for the exact likelihood, whose best is −3.40.',
        zh: 'RBM 的目标是让数据获得高概率，而重构误差只衡量一轮采样之后是否还留在出发点附近。这 30 个图案足够小，可以精确计算似然，最优值为 −3.40。',
      },
      formula: String.raw`\ln p(v) = -F(v) - \ln Z`,
      question: {
        en: 'From update 1,000 to 6,000 of CD-1 the error keeps falling. And the likelihood?',
        zh: '用 CD-1 从第 1,000 次更新训练到第 6,000 次，误差持续下降。似然呢？',
      },
      choices: [
        { en: 'It keeps rising', zh: '持续上升' },
        { en: 'It stays level', zh: '保持不变' },
        { en: 'It falls', zh: '下降' },
      ],
      answer: 2,
      actions: [
        play,
        read({ errorBefore: error, before: likelihood }),
        set({ epochs: 6000 }),
        play,
        read({ errorAfter: error, after: likelihood }),
      ],
      check: ({ errorBefore, errorAfter, before, after }) => errorAfter < errorBefore && after < before - 0.3,
      found: {
        en: 'The error went from {{errorBefore}} to {{errorAfter}}, and the log-likelihood from {{before}} to {{after}}.',
        zh: '误差从 {{errorBefore}} 变为 {{errorAfter}}，对数似然从 {{before}} 变为 {{after}}。',
      },
      moral: {
        en: 'The chain has stopped moving, so CD-1 never sees where else the probability has gone.',
        zh: '采样链已经走不动了，所以 CD-1 看不到概率还流向了哪里。',
      },
    },
    {
      run: { ...run, settings: { ...CD, epochs: 2000 } },
      panels: ['likelihood', 'error', 'reconstructions'],
      text: {
        en: 'The true gradient needs samples from the model, and CD-k makes do with k sweeps from the data. More sweeps cost more, and come closer. We train with k = 1, and then from the same start with k = 25.',
        zh: '真正的梯度需要来自模型的样本，CD-k 则用从数据出发的 k 轮采样来代替。轮数越多，代价越大，也越接近。先用 k = 1 训练，再从同一起点用 k = 25 训练。',
      },
      formula: String.raw`\langle v h \rangle_\text{model} \approx \langle v^k h^k \rangle`,
      question: { en: 'Which measure will tell the two apart?', zh: '哪项指标能把二者区分开？' },
      choices: [
        { en: 'The error', zh: '重构误差' },
        { en: 'The likelihood', zh: '似然' },
        { en: 'Neither', zh: '都不能' },
      ],
      answer: 1,
      actions: [
        play,
        read({ oneError: error, one: likelihood, k: setting('k') }),
        pin,
        start({ k: 25 }),
        play,
        read({ manyError: error, many: likelihood, manyK: setting('k') }),
      ],
      check: ({ one, many, oneError, manyError }) => many > one + 0.5 && Math.max(oneError, manyError) < 0.001,
      found: {
        en: 'CD-{{k}} has the log-likelihood {{one}} and the error {{oneError}}; CD-{{manyK}} has {{many}} and {{manyError}}.',
        zh: 'CD-{{k}} 的对数似然为 {{one}}，误差为 {{oneError}}；CD-{{manyK}} 分别为 {{many}} 和 {{manyError}}。',
      },
      moral: {
        en: 'Both rebuild the patterns almost perfectly, but CD-25 gives them far more probability.',
        zh: '二者的重构都近乎完美，但 CD-25 给这些图案的概率大得多。',
      },
    },
    {
      run: { model: 'rbm', data: 'mnist-small', settings: { examples: 100, epochs: 200 }, pace: '300' },
      panels: ['error', 'reconstructions', 'filters'],
      text: {
        en: 'For a large model Z is out of reach, but it cancels when two sets are compared. The gap in free energy between held-out and training digits is their gap in log-likelihood. We train on just 100 digits.',
        zh: '大模型的 Z 无法计算，但比较两组数据时它会消去：留出集与训练集的自由能之差，就是二者对数似然之差。这里只用 100 个数字来训练。',
      },
      formula: String.raw`\ln p(v) - \ln p(v') = F(v') - F(v)`,
      question: {
        en: 'How will the model rate new digits, beside those it trained on?',
        zh: '与训练过的数字相比，模型会给新的数字多大的概率？',
      },
      choices: [
        { en: 'About as probable', zh: '差不多' },
        { en: 'Vastly less probable', zh: '小得多' },
      ],
      answer: 1,
      actions: [
        play,
        read({ gap: metric('freeEnergyGap'), heldOut: error, train: metric('trainReconstructionError') }),
      ],
      check: ({ gap, heldOut, train }) => gap > 20 && heldOut > train,
      found: {
        en: 'The gap is {{gap}} nats a digit. The error is {{train}} in training and {{heldOut}} held out.',
        zh: '每个数字的差距为 {{gap}} 奈特。训练误差为 {{train}}，留出误差为 {{heldOut}}。',
      },
      moral: {
        en: 'That is overfitting, and it shows without Z.',
        zh: '这就是过拟合，而且不需要 Z 就能看出来。',
      },
    },
  ],
};
