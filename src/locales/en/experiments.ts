export const experiments = {
  rate: {
    title: 'Rate: low, right, high',
    help: 'At 0.0005 the error hardly moves. At 0.05 it halves and strokes appear. At 3 the units collapse within a few updates, and the run stops.',
  },
  sampler: {
    title: 'CD-1, CD-10, PCD',
    help: 'All three reconstruct almost perfectly, but the exact log-likelihood (at best −3.40) tells them apart: CD-1 stalls, CD-10 comes close, and PCD wanders, then passes CD-1 as the rate falls.',
  },
  hidden: {
    title: 'Few or many units',
    help: 'More hidden units reconstruct better: 100 of them leave about half the error that 4 do, and the pseudo-likelihood rises with them.',
  },
  overfitting: {
    title: 'Overfitting',
    help: 'On 100 examples the training error (dashed) falls far below the held-out one, and the free-energy gap keeps growing. On 3,000 the two stay together.',
  },
  decay: {
    title: 'Weight decay',
    help: 'The stronger the decay, the smaller the weights (see the ends of each colour scale) and the higher the error.',
  },
  optimizer: {
    title: 'Momentum, Adam, Nadam',
    help: 'At one small rate, plain SGD has barely begun when momentum is well on its way. Adam and Nadam are faster still, and almost alike.',
  },
};
