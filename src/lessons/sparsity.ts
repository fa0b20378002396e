import { metric, percent, pin, play, read, start, view } from './engine/actions';
import type { Lesson } from './engine/lesson';

const run = { model: 'sparse-rbm', settings: { epochs: 4, penalty: 'target', target: 0.05 } };

const activity = {
  sparse: percent(view('sparsity', {}, ({ sparse }) => sparse.mean)),
  plain: percent(view('sparsity', {}, ({ plain }) => plain!.mean)),
};
const activityFound = {
  en: 'On average {{sparse}}% of the units are on, against {{plain}}% in the plain RBM.',
  zh: '平均有 {{sparse}}% 的节点开启，普通 RBM 为 {{plain}}%。',
};
const error = metric('reconstructionError');

export const lesson: Lesson = {
  order: 80,
  title: { en: 'Sparsity', zh: '稀疏性' },
  summary: {
    en: 'A penalty lets few units speak for each digit. Three ways to do it, and what it costs.',
    zh: '用惩罚项让每个数字只激活少数节点。三种做法，以及它的代价。',
  },
  steps: [
    {
      run,
      panels: ['sparsity', 'filters', 'meanActivation'],
      text: {
        en: 'A plain RBM spreads each digit over a third of its units. A sparse RBM adds a penalty that pulls every unit’s mean activation towards a target p, here 5%. A plain twin trains beside it on the same batches.',
        zh: '普通 RBM 要用约三分之一的节点来表示一个数字。稀疏 RBM 增加一个惩罚项，把每个节点的平均激活概率拉向目标值 p，这里是 5%。旁边有一个普通 RBM 用同样的批次训练。',
      },
      formula: String.raw`R = \textstyle\sum_j (p - \langle q_j \rangle)^2`,
      question: {
        en: 'How active will the sparse layer be, beside its twin?',
        zh: '与普通 RBM 相比，稀疏层有多活跃？',
      },
      choices: [
        { en: 'About the same', zh: '差不多' },
        { en: 'Less than half as active', zh: '不到一半' },
        { en: 'Silent', zh: '完全沉默' },
      ],
      answer: 1,
      actions: [play, read(activity)],
      check: ({ sparse, plain }) => sparse > 1 && sparse < plain / 2,
      found: activityFound,
      moral: {
        en: 'The penalty lowers the hidden biases, so a unit turns on only for a good match.',
        zh: '惩罚项压低了隐藏层的偏置，节点只有在匹配得很好时才会开启。',
      },
    },
    {
      run: { ...run, settings: { epochs: 4, baseline: false } },
      panels: ['reconstructions', 'filters', 'meanActivation'],
      text: {
        en: 'The strength λ weighs the penalty against the likelihood. We train once with λ = 0, which is the plain RBM, and once with the penalty on.',
        zh: '强度 λ 决定惩罚项相对于似然的分量。先用 λ = 0 训练一次，这就是普通 RBM；再加上惩罚项训练一次。',
      },
      formula: String.raw`-\langle \ln p(v) \rangle + \lambda R`,
      question: { en: 'What does sparsity do to the reconstructions?', zh: '稀疏性对重构有什么影响？' },
      choices: [
        { en: 'It improves them', zh: '使重构更好' },
        { en: 'It makes them somewhat worse', zh: '使重构略差' },
      ],
      answer: 1,
      actions: [start({ strength: 0 }), play, read({ plain: error }), pin, start(), play, read({ sparse: error })],
      check: ({ plain, sparse }) => sparse > plain && sparse < 2 * plain,
      found: {
        en: 'The error is {{sparse}} with the penalty and {{plain}} without.',
        zh: '有惩罚项时误差为 {{sparse}}，没有时为 {{plain}}。',
      },
      moral: {
        en: 'Fewer active units carry fewer bits. What sparsity buys is a code that is easier to read.',
        zh: '开启的节点越少，携带的信息越少。稀疏性换来的是更容易解读的编码。',
      },
    },
    {
      run: { ...run, settings: { epochs: 4, penalty: 'competitive' } },
      panels: ['sparsity', 'competition', 'penaltyCurves'],
      text: {
        en: 'Two other penalties need no target. The tan-sigmoid counts active units smoothly. In the competitive one, the unit whose filter is most like the digit wins, and inhibits those that resemble it. Both formulas are this app’s reading.',
        zh: '另外两种惩罚项不需要目标值。tan-sigmoid 惩罚项平滑地统计开启的节点数。在竞争式惩罚中，滤波器与数字最相似的节点获胜，并抑制与它相似的节点。这两个公式都是本应用的解读。',
      },
      formula: String.raw`j^* = \arg\max_j \cos(v, w_j)`,
      question: { en: 'Does competition alone make the code sparse?', zh: '仅靠竞争就能得到稀疏的编码吗？' },
      choices: [
        { en: 'Yes, it at least halves the activity', zh: '能，激活程度至少减半' },
        { en: 'No, that takes a target', zh: '不能，必须有目标值' },
      ],
      answer: 0,
      actions: [play, read(activity)],
      check: ({ sparse, plain }) => sparse < plain / 2,
      found: activityFound,
      moral: {
        en: 'A unit that would only repeat the winner learns to keep quiet.',
        zh: '只会重复获胜者的节点学会了保持沉默。',
      },
    },
  ],
};
