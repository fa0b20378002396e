import { median } from 'd3';
import { BUDGET, searchesOn } from '../methods/search/contest';
import { METHOD_NAMES, type MethodName } from '../methods/search/population';
import { control, metric, pin, play, read, set, start } from './engine/actions';
import type { Lesson, Step } from './engine/lesson';

const run = {
  model: 'rbm',
  settings: { hidden: 36, batch: 20, epochs: 3, optimizer: 'sgd', rate: 0.003, momentum: 0.9 },
};
const panels = ['filters', 'error', 'histograms'] as const;

const error = metric('reconstructionError');
const lowestBy = (method: MethodName) => async () =>
  median(searchesOn('rastrigin')[METHOD_NAMES.indexOf(method)], ({ best }) => best!.cost)!;

/** Plain gradient steps, and then another optimizer from the same start at the same rate. */
const against = (optimizer: string): Pick<Step, 'actions' | 'check'> => ({
  actions: [
    set({ optimizer: 'sgd' }),
    play,
    read({ plain: error }),
    pin,
    start({ optimizer }),
    play,
    read({ other: error }),
  ],
  check: ({ plain, other }) => other < 0.85 * plain,
});

export const lesson: Lesson = {
  order: 110,
  title: { en: 'Optimisers and search', zh: '优化算法与搜索' },
  summary: {
    en: 'Better steps from the same gradient, and what to do where there is no gradient at all.',
    zh: '用同样的梯度走出更好的步子；完全没有梯度时又该怎么办。',
  },
  steps: [
    {
      run,
      panels,
      text: {
        en: 'Each batch gives a noisy gradient g. Momentum keeps a running sum, in which the noise cancels and the steady part adds up. We make 450 updates with plain steps, and then with momentum, at the same small rate.',
        zh: '每个批次给出一个带噪声的梯度 g。动量法维护一个累加和，其中噪声相互抵消，稳定的部分则不断累积。用同样小的学习率，先以普通步长更新 450 次，再用动量法做一遍。',
      },
      formula: String.raw`m \leftarrow 0.9\, m + g, \quad \theta \leftarrow \theta - \eta\, m`,
      question: { en: 'Which gets further?', zh: '哪一个走得更远？' },
      choices: [
        { en: 'Plain steps', zh: '普通步长' },
        { en: 'Momentum', zh: '动量法' },
        { en: 'Neither: the rate is the same', zh: '一样远，因为学习率相同' },
      ],
      answer: 1,
      ...against('momentum'),
      found: {
        en: 'The error is {{other}} with momentum and {{plain}} without.',
        zh: '使用动量时误差为 {{other}}，不使用时为 {{plain}}。',
      },
      moral: {
        en: 'Along a steady slope its steps grow to 1/(1 − 0.9), or ten times the length.',
        zh: '在稳定的坡面上，它的步长会增大到 1/(1 − 0.9)，即十倍。',
      },
    },
    {
      run,
      panels,
      text: {
        en: 'Nadam looks one step ahead with its momentum, and divides each weight’s step by the usual size of that weight’s gradient. A pixel that is seldom on then learns as fast as a busy one.',
        zh: 'Nadam 借助动量向前多看一步，并把每个权值的步长除以该权值梯度的典型大小。这样，很少开启的像素也能和常开启的像素学得一样快。',
      },
      formula: String.raw`\theta \leftarrow \theta - \eta\, \bar m / (\sqrt{\hat s} + \varepsilon)`,
      question: {
        en: 'Most gradients here are far below 1. At the same rate, Nadam’s steps are…',
        zh: '这里大多数梯度远小于 1。学习率相同时，Nadam 的步子……',
      },
      choices: [
        { en: 'Longer, so it gets further', zh: '更大，所以走得更远' },
        { en: 'Shorter, so it lags', zh: '更小，所以落后' },
      ],
      answer: 0,
      ...against('nadam'),
      found: {
        en: 'The error is {{other}} with Nadam and {{plain}} with plain steps.',
        zh: 'Nadam 的误差为 {{other}}，普通步长为 {{plain}}。',
      },
      moral: {
        en: 'One rate means different things to different optimisers, so a fair race tunes it for each.',
        zh: '同一个学习率对不同的优化算法含义不同，所以公平的比较要为每种算法分别调整它。',
      },
    },
    {
      run: { model: 'rbm', data: 'tiny' },
      panels: [],
      page: 'search',
      text: {
        en: 'The width of a layer has no gradient, so such settings are searched for. In a particle swarm each candidate is drawn to its own best place and to the swarm’s. Press Play to watch one on a landscape full of local minima.',
        zh: '层的宽度这类设置没有梯度，只能靠搜索。在粒子群算法中，每个候选解同时被自己的最优位置和群体的最优位置吸引。按“播放”，看它在布满局部极小的地形上如何移动。',
      },
      formula: String.raw`u \leftarrow w\,u + r_1 (x_\text{own} - x) + r_2 (x_\text{best} - x)`,
      question: {
        en: 'Random search gets the same 1,000 tries. Over 15 seeds, which usually ends lower?',
        zh: '随机搜索也有同样的 1,000 次尝试。在 15 个种子上，通常哪一个的结果更低？',
      },
      choices: [
        { en: 'The swarm', zh: '粒子群' },
        { en: 'Random search', zh: '随机搜索' },
      ],
      answer: 0,
      actions: [control('search.generation', BUDGET), read({ swarm: lowestBy('swarm'), random: lowestBy('random') })],
      check: ({ swarm, random }) => swarm < random,
      found: {
        en: 'On Rastrigin’s function the median best cost is {{swarm}} for the swarm and {{random}} for random search.',
        zh: '在 Rastrigin 函数上，最优代价的中位数：粒子群为 {{swarm}}，随机搜索为 {{random}}。',
      },
      moral: {
        en: 'On a real network each try is a whole training run, so keep random search as the baseline there too.',
        zh: '在真实网络上，每次尝试都是一次完整的训练，所以在那里也要以随机搜索为基准。',
      },
    },
  ],
};
