export const benchmark = {
  benchmark: {
    title: 'Benchmark',
    help: 'How fast this machine trains an RBM on MNIST digits: RBM Lab’s kernels beside the same updates in stock TensorFlow.js. The three main sizes take about a minute.',
    start: 'Measure',
    cancel: 'Cancel',
    everything: 'Nine more shapes',
    copy: 'Copy the result',
    shape: 'Visible × hidden',
    ratio: 'Ratio',
    case: '{{visible}} × {{hidden}}, batch {{batch}}, {{input}}, {{method}}, {{optimizer}}',
    inputs: { binary: 'binary', grey: 'grey', dense: 'dense grey', gaussian: 'Gaussian' },
    contestants: { wasm: 'Ours, CPU', stockWasm: 'Stock, CPU', webgl: 'Ours, WebGL', stockWebgl: 'Stock, WebGL' },
    unit: 'Examples a second, as the median of {{rounds}} alternating rounds.',
    hardware: 'WebGL runs on {{renderer}}.',
    software: 'WebGL is drawn in software here ({{renderer}}), so its figures say little about a real GPU.',
  },
};
