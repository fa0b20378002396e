import type { benchmark as en } from '../en/benchmark';

export const benchmark: typeof en = {
  benchmark: {
    title: '性能测试',
    help: '测量本机在 MNIST 数字上训练 RBM 的速度：RBM Lab 的内核与原生 TensorFlow.js 执行相同的更新，随后在显示实验台时再测一次。三个主要规模约需两分钟。',
    start: '开始测量',
    everything: '另外九种规模',
    copy: '复制结果',
    shape: '可见 × 隐藏',
    ratio: '倍数',
    live: '实验台中',
    liveSpeed: '{{examples}}，每秒 {{frames}} 帧',
    report: '可粘贴到消息中的报告',
    limits: '处理器线程数：{{cores}}。纹理上限：{{texture}}。',
    failed: '{{contestant}}在“{{shape}}”上失败：{{reason}}',
    failedSelfTest: 'WebGL 未通过运算自检，因此实验台在此不使用它。',
    case: '{{visible}} × {{hidden}}，批量 {{batch}}，{{input}}，{{method}}，{{optimizer}}',
    inputs: { binary: '二值', grey: '灰度', dense: '稠密灰度', gaussian: '高斯' },
    contestants: { wasm: '本应用，CPU', stockWasm: '原生，CPU', webgl: '本应用，WebGL', stockWebgl: '原生，WebGL' },
    unit: '每秒样本数。',
    oneRound: '每秒样本数，只测量了一轮。',
    median: '每秒样本数，取 {{rounds}} 轮交替测量的中位数。',
    fewer: '轮数不足的数字在括号中注明轮数。',
    disturbed: '测量期间使用过其他页面，数字可能不准。',
    hardware: 'WebGL 运行于 {{renderer}}。',
    software: '此处的 WebGL 由软件绘制（{{renderer}}），其数字不能代表真正的 GPU。',
  },
};
