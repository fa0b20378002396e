export const run = {
  failed: 'Something went wrong: {{cause}}',
  diverged: 'The run diverged by update {{update, number}}: its weights are no longer usable numbers. Lower the rate.',
  diverged_dead:
    'The run diverged by update {{update, number}}: its units have collapsed. Every unit of a layer is stuck off or on, whatever the example, where it can hardly learn. Lower the rate, or the strength of any penalty.',
  diverged_alike:
    'The run diverged by update {{update, number}}: its units have collapsed. Nearly all of a layer are dead or copies of each other, and the model does no better than to ignore its input. Lower the rate, or the strength of any penalty.',
  diverged_saturated:
    'The run diverged by update {{update, number}}: its units have collapsed. They are all saturated, and the model does worse than to ignore its input. Lower the rate.',
  noLikelihood:
    'This model has no likelihood here. That needs binary hidden units, no dropout, and binary, softmax or Gaussian data.',
  neverLikelihood: 'This model reports no likelihood. Leave out --likelihood.',
  needsFlag: '{{flag}} needs {{needed}}.',
  tooLargeToEnumerate:
    'An exact likelihood would list every state of {{units}} units; the limit is {{limit}}. Use ais.',
  wrongColumns: 'The data has {{found, number}} columns, and the model has {{expected, number}} visible units.',
  missingColumn: 'The data has no column “{{name}}”, which the model was trained on.',
  wrongWeights: 'The saved weights do not have the shape that their settings give: {{rows}} × {{columns}}.',
  downloadFailed: '{{file}} could not be fetched. Check the connection to the server, and try again.',
  threadDied: 'A training thread stopped in the middle of its work.',
  loadFailed: 'A part of the app could not be loaded. Check the connection to the server, and try again.',
  cannotRead: '{{file}} could not be read ({{code}}).',
  cannotWrite: '{{file}} could not be written ({{code}}).',
  cannotPrint: 'Standard output could not be written ({{code}}).',
  notFileName: '“{{file}}” could not be written: give the name of a file, and not of a folder.',
  readOnly: '{{file}} could not be written: it is read-only.',
  outputIsInput: 'Writing {{file}} would replace the input {{input}}. Choose another name.',
  interrupted: 'Stopped at update {{update, number}}, and saved in {{file}}. To go on:\n{{command}}',
  cutShort: 'Stopped early. These are the results so far.',
  cannotServe: 'Port {{port}} cannot be used ({{code}}). Choose another with --port.',
  needsEnd: 'Give --epochs as 1 or more.',
  resumeClash: 'A resumed run can change only its live settings: {{names}}.',
  otherModel: '{{file}} holds the model {{found}}, not {{expected}}.',
};

export const modelFile = {
  noWeights: '{{file}} is no model file: it holds neither W, b and c nor scikit-learn’s components_.',
  missingArray: '{{file}} lacks the array {{name}}.',
  wrongShape: 'In {{file}}, {{name}} has the shape {{found}} where {{expected}} is needed. W is [visible, hidden].',
  newerFormat: '{{file}} is in format {{version}}, and this release reads format {{known}}. Update RBM Lab.',
  badSettings: 'The settings in {{file}} are damaged. Its W, b and c still open if they are saved alone.',
  notFinite: '{{file}} holds weights that are not finite, or above a million.',
};

export const backend = {
  label: 'Runs on',
  auto: 'Automatic',
  webgl: 'WebGL',
  wasm: 'CPU',
  chosen: 'WebAssembly SIMD on the CPU, as chosen.',
  chosenOn: 'WebGL on {{renderer}}, as chosen.',
  hardware: 'WebGL on {{renderer}}.',
  software: 'WebGL here is drawn in software ({{renderer}}), so WebAssembly SIMD on the CPU is faster.',
  cpuFaster: 'In a short trial at this size, WebAssembly SIMD on the CPU was {{ratio}} times as fast as the GPU.',
  sequential: 'This model makes one draw after another, which the CPU does faster than a GPU.',
  noWebgl: 'This browser offers no WebGL 2 with 32-bit floats, so the CPU does the work.',
  failedSelfTest: 'WebGL on {{renderer}} failed a test of its arithmetic, so the CPU does the work.',
  webglFailed: 'WebGL could not take this run ({{cause}}), so the CPU does the work.',
};

export const scaling = {
  asGiven: 'Values are used as they are.',
  divided: 'Values are divided by {{spread}}.',
  unit: 'Each column is scaled to 0–1 by its training range.',
  stretched: 'Values are stretched to 0–1 by their training range.',
  standard: 'Values are standardised by the training mean and deviation.',
  filled: '{{missing, number}} missing values take their column’s training mean.',
};

export const datasets = {
  'mnist-small': {
    title: 'MNIST, a part',
    help: 'Handwritten digits by Yann LeCun, Corinna Cortes and Christopher Burges.',
  },
  mnist: {
    title: 'MNIST, all (11 MB)',
    help: 'Handwritten digits by Yann LeCun, Corinna Cortes and Christopher Burges.',
  },
  'bars-and-stripes': {
    title: 'Bars and stripes',
    help: 'All 30 patterns of whole rows or whole columns. The best possible log-likelihood is −3.40.',
  },
  letters: { title: 'Letters', help: 'Twelve capital letters, 7 × 5.' },
  hanzi: { title: 'Chinese characters', help: 'Ten characters, 7 × 7.' },
  dice: { title: 'Dice', help: 'The six faces, 3 × 3.' },
  tiny: { title: 'Four pixels', help: 'Small enough to draw the model as a graph and list every state.' },
  blobs: { title: 'Blobs (real values)', help: 'A bright and a dark spot in noise, for Gaussian units.' },
  paths: { title: 'Paths (one-hot)', help: 'Each row has one pixel on, near the one above, for softmax units.' },
  topics: {
    title: 'Topics (counts)',
    help: 'Documents of 25 words, each from two topics; a topic is a row or a column.',
  },
};
