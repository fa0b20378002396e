import { largestMagnitude } from '../learning/numbers';
import {
  diverged,
  initial,
  metric,
  pin,
  play,
  playRecklessly,
  read,
  setting,
  start,
  updates,
  view,
} from './engine/actions';
import type { Lesson } from './engine/lesson';

const run = {
  model: 'rbm',
  data: 'mnist-small',
  settings: { hidden: 64, rate: 0.05, batch: 20, centring: false, epochs: 6 },
};
const panels = ['filters', 'reconstructions', 'error'] as const;

const error = metric('reconstructionError');
const units = setting('hidden');
const largestWeight = view('filters', { first: 0, count: 64 }, ({ weights }) => largestMagnitude(weights));

export const lesson: Lesson = {
  order: 50,
  title: { en: 'Filters emerge', zh: '滤波器的形成' },
  summary: {
    en: 'Noise becomes strokes in ten seconds, with no labels. Then take units away, and push the rate too far.',
    zh: '不用任何标签，噪声在十秒内变成笔画。然后减少节点，再把学习率调得过大。',
  },
  steps: [
    {
      run,
      panels,
      text: {
        en: 'Each tile shows one hidden unit’s 784 weights, laid out as the pixels are. Ink on orange turns the unit on, and ink on blue turns it off. The tiles start as faint noise, and nobody tells the model what a digit is.',
        zh: '每个小图是一个隐藏节点的 784 个权值，按像素的位置排列。笔迹落在橙色处会使节点开启，落在蓝色处会使它关闭。这些小图起初只是微弱的噪声，也没有人告诉模型什么是数字。',
      },
      formula: String.raw`\text{filter}_j = (W_{1j}, \dots, W_{784\,j})`,
      question: {
        en: 'After 900 updates, will it rebuild digits that it has never seen?',
        zh: '经过 900 次更新，它能重构从未见过的数字吗？',
      },
      choices: [
        { en: 'Yes, with less than half the error', zh: '能，误差降到一半以下' },
        { en: 'No, only those it was trained on', zh: '不能，只能重构训练过的数字' },
      ],
      answer: 0,
      actions: [play, read({ before: initial('reconstructionError'), after: error, weight: largestWeight })],
      check: ({ before, after }) => after < before / 2,
      found: {
        en: 'The held-out error went from {{before}} to {{after}}. The largest weight is now {{weight}}.',
        zh: '留出集的误差从 {{before}} 变为 {{after}}。最大的权值现在是 {{weight}}。',
      },
      moral: {
        en: 'The units stand for pixels that go together, and new digits are made of the same parts.',
        zh: '各节点代表经常一起出现的像素，而新的数字也由同样的部件组成。',
      },
    },
    {
      run,
      goesOn: true,
      panels,
      text: {
        en: 'A digit passes through the hidden layer as a code of one bit a unit. With 64 units, each can stand for a small part. Now we train again with four, which allows 16 codes in all.',
        zh: '数字经过隐藏层时被编成每个节点一比特的编码。有 64 个节点时，每个节点只需代表一小部分。现在只用 4 个节点重新训练，总共只有 16 种编码。',
      },
      formula: String.raw`2^{64} \text{ vs } 2^4 = 16`,
      question: { en: 'What happens to the reconstructions?', zh: '重构会有什么变化？' },
      choices: [
        { en: 'They stay as sharp', zh: '同样清晰' },
        { en: 'They blur into a few prototypes', zh: '模糊成少数几种原型' },
      ],
      answer: 1,
      actions: [
        play,
        read({ many: error, units }),
        pin,
        start({ hidden: 4 }),
        play,
        read({ few: error, fewUnits: units }),
      ],
      check: ({ many, few }) => few > 1.5 * many,
      found: {
        en: 'The error is {{few}} with {{fewUnits}} units, against {{many}} with {{units}}.',
        zh: '{{fewUnits}} 个节点时误差为 {{few}}，{{units}} 个节点时为 {{many}}。',
      },
      moral: {
        en: 'Each filter must now cover a whole digit, and the details have no bit to travel in.',
        zh: '每个滤波器不得不覆盖整个数字，细节已没有比特可以承载。',
      },
    },
    {
      run,
      panels: ['filters', 'activations', 'error'],
      text: {
        en: 'The rate sets the size of every step. We train once at 0.05, and then again from the same start at 3. Watch the activations: each column is a hidden unit, and a plain column is a unit that ignores the data.',
        zh: '学习率决定每一步的大小。先用 0.05 训练一次，再从同一起点用 3 训练一次。注意激活概率图：每一列是一个隐藏节点，颜色不变的列表示该节点不理会数据。',
      },
      formula: String.raw`W \leftarrow W + \eta\, \Delta W`,
      question: { en: 'With steps 60 times as large, it learns…', zh: '步长增大到 60 倍，学习会……' },
      choices: [
        { en: 'The same, sooner', zh: '结果相同，但更快' },
        { en: 'Far worse', zh: '差得多' },
      ],
      answer: 1,
      actions: [
        play,
        read({ before: initial('reconstructionError'), after: error, rate: setting('rate') }),
        pin,
        start({ rate: 3 }),
        playRecklessly,
        read({ diverged, updates, high: setting('rate') }),
      ],
      check: ({ before, after, diverged }) => after < before && diverged === 1,
      found: {
        en: 'At the rate {{rate}} the error went from {{before}} to {{after}}. At {{high}} the run stopped after {{updates}} updates.',
        zh: '学习率为 {{rate}} 时，误差从 {{before}} 变为 {{after}}；为 {{high}} 时，训练在 {{updates}} 次更新后停止。',
      },
      moral: {
        en: 'It collapsed: large steps push the units to where the sigmoid is flat, and there they stop answering.',
        zh: '节点坍缩了：过大的步长把节点推到 sigmoid 的平坦区，它们在那里不再响应输入。',
      },
    },
  ],
};
