import { MAIN_CASES } from '../../../src/worker/benchmark/cases';
import { openContest } from '../contest';
import { alternate, ratio, type Suite, type Table } from '../suite';

const DEFAULT = { ...MAIN_CASES[0], batch: 20, sampler: 'cd', optimizer: 'momentum' } as const;
const SHAPES = {
  default: DEFAULT,
  visible: { ...DEFAULT, side: 89 },
  hidden: { ...DEFAULT, hidden: 640 },
  batch: { ...DEFAULT, batch: 200 },
};

export const suite: Suite = async ({ app, rounds }) => {
  const contest = await openContest(await app());
  const rows: Table['rows'] = [
    ['', 'µs an update', '10.1× the visible units', '10× the hidden units', '10× the batch'],
  ];
  for (const backend of ['wasm', 'webgl'] as const) {
    const timed = Object.entries(SHAPES).map(([name, shape]) => [
      name,
      async () => shape.batch / (await contest.measure(backend, shape)),
    ]);
    const { default: plain, ...larger } = await alternate<keyof typeof SHAPES>(rounds, Object.fromEntries(timed));
    rows.push([backend, Math.round(plain * 1e6), ...Object.values(larger).map((seconds) => ratio(seconds, plain))]);
  }
  return [{ title: 'Time an update, from 784 × 64 at batch 20', rows }];
};
