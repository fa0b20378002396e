import { metric, percent, play, read, set, start, view } from './engine/actions';
import type { Lesson } from './engine/lesson';

const run = { model: 'boltzmann', data: 'five-units', settings: { epochs: 3000 }, pace: '300' } as const;

const mostVisited = percent(view('visits', {}, ({ visited }) => Math.max(...visited)));

export const lesson: Lesson = {
  order: 20,
  title: { en: 'Temperature and annealing', zh: '温度与模拟退火' },
  summary: {
    en: 'Units that toss coins settle into the Boltzmann distribution. Cool them slowly and they solve a puzzle.',
    zh: '随机翻转的节点最终服从玻尔兹曼分布。慢慢降温，它们还能求解难题。',
  },
  steps: [
    {
      run,
      panels: ['machine', 'visits', 'visitGap'],
      text: {
        en: 'In a Boltzmann machine any unit may be linked to any other. One unit at a time adds up what its neighbours send, and tosses a coin that this net input has weighted. We count the visits to each of the 32 states.',
        zh: '在玻尔兹曼机中，任意两个节点都可以相连。每次选一个节点，把邻居传来的输入相加，再按这个净输入决定的概率随机取值。我们统计 32 个状态各被访问了多少次。',
      },
      formula: String.raw`P(s_i{=}1) = \sigma(\text{net}_i / T)`,
      question: { en: 'Where does the machine end up?', zh: '网络最终会怎样？' },
      choices: [
        { en: 'At rest in the lowest state', zh: '停在能量最低的状态' },
        { en: 'Everywhere equally often', zh: '均匀地访问所有状态' },
        { en: 'Everywhere, in proportion to e⁻ᴱ', zh: '按 e⁻ᴱ 的比例访问各状态' },
      ],
      answer: 2,
      actions: [play, read({ gap: percent(metric('totalVariation')) })],
      check: ({ gap }) => gap < 8,
      found: {
        en: '{{gap}}% of the visits would have to move to match the exact distribution.',
        zh: '只需挪动 {{gap}}% 的访问次数，就与精确分布完全一致。',
      },
      moral: {
        en: 'No unit knows Z, and yet together they sample the Boltzmann distribution.',
        zh: '没有哪个节点知道 Z，但它们合在一起就实现了对玻尔兹曼分布的采样。',
      },
    },
    {
      run: { ...run, settings: { epochs: 1500, temperature: 5 } },
      panels: ['visits', 'unitChance', 'energyTrail'],
      text: {
        en: 'The temperature T divides every energy. A hot machine hardly feels its weights, and its sigmoid is nearly flat. We run at T = 5, and then again at T = 0.5.',
        zh: '每个能量都要除以温度 T。高温时网络几乎感觉不到权值，sigmoid 曲线近乎平坦。先在 T = 5 下运行，再在 T = 0.5 下运行一次。',
      },
      formula: String.raw`\frac{P(s)}{P(s')} = e^{-(E(s) - E(s'))/T}`,
      question: { en: 'In the cold, the visits…', zh: '低温时，访问次数会……' },
      choices: [
        { en: 'Spread out', zh: '更加分散' },
        { en: 'Crowd into a few states', zh: '集中到少数状态' },
      ],
      answer: 1,
      actions: [
        set({ temperature: 5 }),
        play,
        read({ hot: mostVisited }),
        start({ temperature: 0.5 }),
        play,
        read({ cold: mostVisited }),
      ],
      check: ({ hot, cold }) => cold > 3 * hot,
      found: {
        en: 'The favourite state had {{hot}}% of the visits when hot, and {{cold}}% when cold.',
        zh: '访问最多的状态：高温时占 {{hot}}%，低温时占 {{cold}}%。',
      },
      moral: {
        en: 'Cold favours low energy, but also makes it slow to leave one valley for a deeper one.',
        zh: '低温偏爱低能量，但也使网络很难从一个低谷转到更深的低谷。',
      },
    },
    {
      run: { model: 'boltzmann', data: 'max-cut', pace: '300' },
      panels: ['machine', 'cuts', 'bestCuts'],
      text: {
        en: 'Split a graph in two so that the most edges cross. With the energy set to minus that cut, the lowest state is the answer. Twenty machines cool slowly. Their twins are quenched: at T = 0 they only ever go downhill.',
        zh: '把一个图分成两部分，使跨越两部分的边最多。令能量等于割值的相反数，能量最低的状态就是答案。二十个网络缓慢降温；另外二十个直接淬火，在 T = 0 下只走下坡路。',
      },
      formula: String.raw`E(s) = -\text{cut}(s), \quad T \leftarrow 0.95\, T`,
      question: { en: 'Which finds the best cut more often?', zh: '哪一种更常找到最大割？' },
      choices: [
        { en: 'Quenching, which wastes no move', zh: '淬火，因为它不走弯路' },
        { en: 'Annealing', zh: '模拟退火' },
      ],
      answer: 1,
      actions: [play, read({ annealed: percent(metric('annealedShare')), quenched: percent(metric('quenchedShare')) })],
      check: ({ annealed, quenched }) => annealed > quenched,
      found: {
        en: '{{annealed}}% of the annealed machines found it, and {{quenched}}% of the quenched.',
        zh: '模拟退火的网络有 {{annealed}}% 找到了最大割，淬火的有 {{quenched}}%。',
      },
      moral: {
        en: 'Going uphill now and then is the way out of a shallow valley.',
        zh: '偶尔走上坡路，才能跳出局部极小。',
      },
    },
  ],
};
