export const figures = {
  marks: {
    estimate: {
      label: '≈ estimate',
      help: 'Measured quickly, on a part of the rows. Whenever the run rests, this is worked out on all the held-out rows.',
    },
    lagging: { label: 'lags', help: 'Drawn less often than the run moves. It catches up whenever the run rests.' },
  },
  noneHeldOut: 'No rows are held out, so the figures are those of the training rows.',
  fewGroups:
    'The held-out rows come from only {{heldOut}} of {{groups}} subjects, so the figures say little about other subjects.',
  bothSides: 'Some subjects have rows on both sides of the split, so the held-out figures flatter.',
  short: { fewGroups: 'Only {{heldOut}} of {{groups}} subjects.', bothSides: 'Subjects are on both sides.' },
  unlabelled: 'The rows that are measured have no labels, so the figures that need labels are left out.',
  gaps: 'Missing values count in no error. A likelihood is that of the rows that lack none: {{intact, number}} of {{rows, number}}.',
  ownHeldOut: 'This is the data that it was trained on. The figures are of what was held out then.',
  learntKept: '{{learnt, number}} of these {{rows, number}} rows were trained on, so these are not held-out figures.',
  learntLeftOut:
    '{{learnt, number}} of these {{rows, number}} rows, or their subjects, were trained on, and are left out. --part all keeps them.',
  learntUnscored: '{{learnt, number}} of these {{rows, number}} rows were trained on, and count in no accuracy.',
  unrecorded:
    'The file does not record its rows, so all are measured. If it was trained on this data, --part test gives the rows held out then.',
  likelyOwn:
    'The file does not record its rows, and may have been trained on these. The figures are of what its seed holds out; --part all takes every row.',
  twoParts: 'This data has a test part of its own. Choose --part train or --part test.',
  otherData: 'This is other data than the model was trained on ({{name}}). It goes on with the scaling that it had.',
  ofModel: '{{file}}: {{note}}',
};
