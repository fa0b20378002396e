import type * as en from '../en/run';

export const run: typeof en.run = {
  failed: '出错了：{{cause}}',
  diverged: '训练在第 {{update, number}} 次更新前已发散：权值不再是可用的数。请降低学习率。',
  diverged_dead:
    '训练在第 {{update, number}} 次更新前已发散：节点坍缩了。某一层的每个节点对任何样本都始终关闭或始终开启，几乎无法再学习。请降低学习率；如有惩罚项，也可降低其强度。',
  diverged_alike:
    '训练在第 {{update, number}} 次更新前已发散：节点坍缩了。某一层的节点几乎全部失活或彼此相同，模型并不比无视输入更好。请降低学习率；如有惩罚项，也可降低其强度。',
  diverged_saturated:
    '训练在第 {{update, number}} 次更新前已发散：节点坍缩了。它们全部饱和，模型比无视输入还差。请降低学习率。',
  noLikelihood: '此模型在这里没有似然。计算似然需要二值隐藏节点、不使用随机失活，且数据为二值、softmax 或高斯型。',
  neverLikelihood: '此模型不报告似然。请去掉 --likelihood。',
  needsFlag: '{{flag}} 需要与 {{needed}} 一起使用。',
  tooLargeToEnumerate: '精确似然需要枚举 {{units}} 个节点的全部状态，上限是 {{limit}} 个。请改用 ais。',
  wrongColumns: '数据有 {{found, number}} 列，而模型有 {{expected, number}} 个可视节点。',
  missingColumn: '数据中没有模型训练时用到的列“{{name}}”。',
  wrongWeights: '保存的权值与其设置给出的形状 {{rows}} × {{columns}} 不符。',
  downloadFailed: '无法获取 {{file}}。请检查与服务器的连接后重试。',
  threadDied: '一个训练线程在工作中途停止了。',
  loadFailed: '应用的一部分未能加载。请检查与服务器的连接后重试。',
  cannotRead: '无法读取 {{file}}（{{code}}）。',
  cannotWrite: '无法写入 {{file}}（{{code}}）。',
  cannotPrint: '无法写入标准输出（{{code}}）。',
  notFileName: '无法写入“{{file}}”：请给出文件名，而不是文件夹。',
  readOnly: '无法写入 {{file}}：该文件为只读。',
  outputIsInput: '写入 {{file}} 会覆盖输入 {{input}}。请换一个名字。',
  interrupted: '已在第 {{update, number}} 次更新处停止，并保存到 {{file}}。继续训练：\n{{command}}',
  cutShort: '已提前停止。以下是目前的结果。',
  cannotServe: '无法使用端口 {{port}}（{{code}}）。请用 --port 另选一个。',
  needsEnd: '--epochs 至少为 1。',
  resumeClash: '继续训练时只能修改可随时调整的设置：{{names}}。',
  otherModel: '{{file}} 中的模型是 {{found}}，不是 {{expected}}。',
};

export const modelFile: typeof en.modelFile = {
  noWeights: '{{file}} 不是模型文件：其中既没有 W、b、c，也没有 scikit-learn 的 components_。',
  missingArray: '{{file}} 缺少数组 {{name}}。',
  wrongShape: '{{file}} 中 {{name}} 的形状是 {{found}}，应为 {{expected}}。W 的形状是 [可视, 隐藏]。',
  newerFormat: '{{file}} 的格式版本是 {{version}}，本版本只能读取格式 {{known}}。请更新 RBM Lab。',
  badSettings: '{{file}} 中的设置已损坏。把 W、b、c 单独保存后仍可打开。',
  notFinite: '{{file}} 中有权值不是有限数，或超过一百万。',
};

export const backend: typeof en.backend = {
  label: '运行于',
  auto: '自动',
  webgl: 'WebGL',
  wasm: 'CPU',
  chosen: '按所选，在 CPU 上使用 WebAssembly SIMD。',
  chosenOn: '按所选，在 {{renderer}} 上使用 WebGL。',
  hardware: '在 {{renderer}} 上使用 WebGL。',
  software: '这里的 WebGL 由软件模拟（{{renderer}}），CPU 上的 WebAssembly SIMD 更快。',
  cpuFaster: '在此规模的短暂试跑中，CPU 上的 WebAssembly SIMD 速度是 GPU 的 {{ratio}} 倍。',
  sequential: '此模型须逐个依次采样，CPU 比 GPU 更快。',
  noWebgl: '此浏览器没有支持 32 位浮点数的 WebGL 2，因此由 CPU 计算。',
  failedSelfTest: '{{renderer}} 上的 WebGL 未通过运算自检，因此由 CPU 计算。',
  webglFailed: 'WebGL 无法运行此任务（{{cause}}），因此由 CPU 计算。',
};

export const scaling: typeof en.scaling = {
  asGiven: '数值按原样使用。',
  divided: '数值已除以 {{spread}}。',
  unit: '各列已按训练集的范围缩放到 0–1。',
  stretched: '数值按训练集的范围拉伸到 0–1。',
  standard: '数值已按训练集的均值和标准差标准化。',
  filled: '{{missing, number}} 个缺失值以所在列的训练集均值填补。',
};

export const datasets: typeof en.datasets = {
  'mnist-small': { title: 'MNIST（部分）', help: 'Yann LeCun、Corinna Cortes 和 Christopher Burges 整理的手写数字。' },
  mnist: { title: 'MNIST（全部，11 MB）', help: 'Yann LeCun、Corinna Cortes 和 Christopher Burges 整理的手写数字。' },
  'bars-and-stripes': { title: '横竖条纹', help: '由整行或整列构成的全部 30 种图案。对数似然的最优值是 −3.40。' },
  letters: { title: '字母', help: '十二个大写字母，7 × 5。' },
  hanzi: { title: '汉字', help: '十个汉字，7 × 7。' },
  dice: { title: '骰子', help: '六个面，3 × 3。' },
  tiny: { title: '四个像素', help: '小到可以把模型画成图，并列出所有状态。' },
  blobs: { title: '光斑（实数）', help: '噪声中的一个亮斑和一个暗斑，适用于高斯节点。' },
  paths: { title: '路径（独热）', help: '每行点亮一个像素，且靠近上一行的像素，适用于 softmax 节点。' },
  topics: { title: '主题（计数）', help: '词表有 25 个词，每篇文档来自两个主题；一个主题是一行或一列。' },
};
