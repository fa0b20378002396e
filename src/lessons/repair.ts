import { control, onScreen, play, read } from './engine/actions';
import type { Lesson } from './engine/lesson';

const run = { model: 'rbm', data: 'mnist-small', settings: { hidden: 100, epochs: 10 }, pace: '1000' } as const;

/** A repair is read once it has had some sweeps under the trained weights. */
const distances = {
  repaired: onScreen('repair', ({ repairedError }) => repairedError, { after: 10 }),
  damaged: onScreen('repair', ({ damagedError }) => damagedError),
};
const found = {
  en: 'The squared distance from the original went from {{damaged}} to {{repaired}}.',
  zh: '与原图的平方距离从 {{damaged}} 变为 {{repaired}}。',
};
/** How far the traced chain moves between columns of its trace, as a percentage of how far apart two chains are. */
const stride = onScreen(
  'dream',
  ({ trace: { values, columns }, mixing }) => {
    const end = values.subarray(0, columns).findLastIndex(Number.isFinite);
    const recent = [...values.keys()].filter((i) => i % columns > end - 8 && i % columns <= end);
    return (100 * recent.filter((i) => values[i] !== values[i - 1]).length) / recent.length / mixing.fromOthers;
  },
  { after: 14 },
);

export const lesson: Lesson = {
  order: 70,
  title: { en: 'Repairing and dreaming', zh: '修复与“做梦”' },
  summary: {
    en: 'Hold some pixels and the model fills in the rest. Hold none and it dreams.',
    zh: '固定一部分像素，模型会补全其余部分；一个也不固定，它就开始“做梦”。',
  },
  steps: [
    {
      run,
      panels: ['repair'],
      controls: { 'repair.example': 2 },
      text: {
        en: 'A model of whole digits also knows what any part implies. Clamp the pixels that are known, and let Gibbs sampling go on over the rest. The bottom half of this digit is erased, and the model is still untrained.',
        zh: '学会了完整数字的模型，也就知道局部意味着什么。固定已知的像素，对其余像素继续做 Gibbs 采样。这个数字的下半部分已被擦去，模型还没有训练。',
      },
      formula: String.raw`v_\text{erased} \sim p(v_\text{erased} \mid v_\text{known})`,
      question: {
        en: 'It trains only on whole digits, and never on this one. Can it fill the gap?',
        zh: '它只用完整的数字训练，也从未见过这一个。它能补全缺口吗？',
      },
      choices: [
        { en: 'Yes, roughly', zh: '能，大致补全' },
        { en: 'Yes, exactly', zh: '能，分毫不差' },
        { en: 'No, that needs training on gaps', zh: '不能，需要用残缺的图像训练' },
      ],
      answer: 0,
      actions: [play, read(distances)],
      check: ({ damaged, repaired }) => repaired > 1 && repaired < damaged,
      found,
      moral: {
        en: 'The repair is a mean over what could lie there. Try other examples: where the top half is ambiguous, it may finish another digit.',
        zh: '修复结果是各种可能情形的平均。试试别的样本：上半部分有歧义时，它可能补成另一个数字。',
      },
    },
    {
      run,
      goesOn: true,
      panels: ['repair'],
      controls: { 'repair.erasure': { part: 'nothing' } },
      text: {
        en: 'Noise is harder than a gap, as nobody says which pixels are wrong. Each pixel is now evidence, to be weighed against what the hidden units expect there.',
        zh: '噪声比缺口更难，因为不知道哪些像素是错的。现在每个像素只是一条证据，要与隐藏节点对该处的预期相权衡。',
      },
      formula: String.raw`p(v \mid \tilde v) \propto p(v)\, p(\tilde v \mid v)`,
      question: {
        en: 'We flip one pixel in five. How much of that damage will it undo?',
        zh: '随机翻转五分之一的像素。它能消除多少损伤？',
      },
      choices: [
        { en: 'Hardly any', zh: '几乎不能' },
        { en: 'More than half', zh: '一半以上' },
      ],
      answer: 1,
      actions: [play, control('repair.noise', 0.2), read(distances)],
      check: ({ damaged, repaired }) => damaged > 100 && repaired < damaged / 2,
      found,
      moral: {
        en: 'Stray pixels have a high energy, so the chain leaves them behind.',
        zh: '孤立的杂点能量很高，所以采样链会把它们丢掉。',
      },
    },
    {
      run,
      goesOn: true,
      panels: ['dream'],
      controls: { 'dream.start': { from: 'data', round: 0 } },
      text: {
        en: 'With nothing clamped, each chain wanders through what the model finds probable. A chain that mixes well soon forgets its past. The trace shows one chain’s hidden units over time: long streaks mean that it is stuck.',
        zh: '不固定任何像素时，每条链都在模型认为可能的状态间游走。混合良好的链很快就会忘记过去。轨迹图显示一条链的隐藏节点随时间的变化：长条纹表示它停滞不前。',
      },
      formula: String.raw`p_T(v,h) \propto e^{-E(v,h)/T}`,
      question: { en: 'We raise the temperature from 1 to 3. The chains…', zh: '把温度从 1 升到 3，各条链会……' },
      choices: [
        { en: 'Settle down', zh: '安定下来' },
        { en: 'Forget their past sooner', zh: '更快地忘记过去' },
      ],
      answer: 1,
      actions: [
        play,
        control('dream.start', { from: 'data', round: 1 }),
        read({ cold: stride }),
        control('dream.temperature', 3),
        read({ hot: stride }),
      ],
      check: ({ cold, hot }) => hot > 1.5 * cold,
      found: {
        en: 'In three sweeps a chain moved {{cold}}% of the distance between two chains at T = 1, and {{hot}}% at T = 3.',
        zh: '三轮采样中，一条链移动的距离在 T = 1 时是两条链间距的 {{cold}}%，在 T = 3 时是 {{hot}}%。',
      },
      moral: {
        en: 'Heat crosses the ridges between digits, but its samples are no longer the model’s. Parallel tempering uses both.',
        zh: '高温能越过数字之间的能量壁垒，但得到的已不是模型的样本。并行回火把两者结合起来。',
      },
    },
  ],
};
