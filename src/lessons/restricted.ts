import { metric, percent, pin, play, read, set, start, view } from './engine/actions';
import type { Lesson } from './engine/lesson';

const race = { model: 'boltzmann', data: 'small-bars', settings: { task: 'race', epochs: 100 }, pace: '30' } as const;

const accuracy = percent(metric('accuracy'));

export const lesson: Lesson = {
  order: 30,
  title: { en: 'Why “restricted”', zh: '为什么要“受限”' },
  summary: {
    en: 'Hidden units make a machine powerful and slow. Cutting the links within a layer makes it fast.',
    zh: '隐藏节点让网络变得强大，也变得缓慢。去掉层内连接，它就快了起来。',
  },
  steps: [
    {
      run: { model: 'boltzmann', data: 'xor', settings: { hidden: 0, epochs: 600 }, pace: '300' },
      panels: ['machine', 'answers', 'likelihood'],
      text: {
        en: 'A Boltzmann machine learns by comparing how often two units are on together with the data clamped (+) and running free (−). It is to learn XOR: first with no hidden units, then with four.',
        zh: '玻尔兹曼机的学习方法是比较两个节点同时开启的频率：一次固定数据（+），一次自由运行（−）。现在让它学习异或：先不用隐藏节点，再用四个。',
      },
      formula: String.raw`\Delta J_{ij} = \eta\,(\langle s_i s_j \rangle_+ - \langle s_i s_j \rangle_-)`,
      question: { en: 'Which machine gets all four cases right?', zh: '哪个网络能把四种情况全部答对？' },
      choices: [
        { en: 'Both', zh: '两个都能' },
        { en: 'Only the one with hidden units', zh: '只有带隐藏节点的那个' },
      ],
      answer: 1,
      actions: [
        set({ hidden: 0 }),
        play,
        read({ without: accuracy }),
        pin,
        start({ hidden: 4 }),
        play,
        read({ hidden: accuracy }),
      ],
      check: ({ without, hidden }) => without < 100 && hidden === 100,
      found: {
        en: 'It answers {{without}}% rightly without hidden units, and {{hidden}}% with them.',
        zh: '没有隐藏节点时答对 {{without}}%，有隐藏节点时答对 {{hidden}}%。',
      },
      moral: {
        en: 'Weights see only pairs, and in XOR no pair says anything. Hidden units carry the rest.',
        zh: '权值只能表示两两之间的关系，而异或中任何两个变量都互不相关。更高阶的关系要靠隐藏节点。',
      },
    },
    {
      run: race,
      panels: ['race', 'raceCosts', 'correlations'],
      text: {
        en: 'Linked hidden units must be left to settle, for every example. With no links within a layer they are independent given the data, so one pass is exact. We give a general and a restricted machine the same number of unit updates.',
        zh: '彼此相连的隐藏节点，对每个样本都要等待它们达到平衡。去掉层内连接后，给定数据时它们相互独立，算一遍就是精确的。我们给一般的和受限的玻尔兹曼机同样多的节点更新次数。',
      },
      formula: String.raw`p(h \mid v) = \textstyle\prod_j p(h_j \mid v)`,
      question: {
        en: 'The restricted one has fewer weights. Which has the higher likelihood at the end?',
        zh: '受限的网络权值更少。结束时哪一个的似然更高？',
      },
      choices: [
        { en: 'The general machine', zh: '一般的玻尔兹曼机' },
        { en: 'The restricted machine', zh: '受限玻尔兹曼机' },
      ],
      answer: 1,
      actions: [
        play,
        read({
          general: metric('logLikelihood'),
          restricted: metric('restrictedLogLikelihood'),
          steps: view('raceCosts', {}, ({ restricted }) => restricted.steps),
        }),
      ],
      check: ({ general, restricted }) => restricted > general,
      found: {
        en: 'The log-likelihood is {{restricted}} for the restricted machine and {{general}} for the general, which made one update to its {{steps}}.',
        zh: '受限网络的对数似然为 {{restricted}}，一般网络为 {{general}}；后者每更新一次，前者更新 {{steps}} 次。',
      },
      moral: {
        en: 'A whole layer can also be sampled at once, as one matrix product.',
        zh: '而且整层节点可以用一次矩阵乘法同时采样。',
      },
    },
  ],
};
