/** For the `options` of every model that takes a penalty. */
export const penaltyTexts = {
  penalty: {
    label: 'Penalty',
    help: 'How the hidden layer is kept quiet: a target for each unit’s mean, a soft count of the units that are on, or a winner that inhibits its like.',
    choices: { target: 'Target', tanh: 'Tan-sigmoid', competitive: 'Competitive' },
  },
  strength: {
    label: 'Strength λ',
    help: 'The weight of the penalty. 0 gives a plain RBM; too much silences the layer.',
  },
  target: { label: 'Target p', help: 'The mean activation that every hidden unit is pulled towards.' },
  tanhScale: {
    label: 'Scale τ',
    help: 'The smaller it is, the closer tanh(q/τ) comes to counting the units that are on, and the less it pushes on those that are fully on.',
  },
};

export const sparse = {};
