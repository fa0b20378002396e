import { MAIN_CASES } from '../../../src/worker/benchmark/cases';
import { describeCase } from '../../../src/worker/benchmark/describe';
import { findPeer, openContest } from '../contest';
import { alternate, ratio, type Suite, type Table } from '../suite';

const CASES = [...MAIN_CASES, ...(['half', 'dense'] as const).map((input) => ({ ...MAIN_CASES[1], input }))];

export const suite: Suite = async ({ app, rounds }) => {
  const [contest, pytorch] = await Promise.all([app().then(openContest), findPeer('pytorch')]);
  const rows: Table['rows'] = [['', 'ours', 'PyTorch', 'ratio']];
  for (const shape of CASES) {
    const { ours, theirs } = await alternate(rounds, {
      ours: () => contest.measure('wasm', shape),
      theirs: () => pytorch.measure(shape),
    });
    rows.push([describeCase(shape), Math.round(ours), Math.round(theirs), ratio(ours, theirs)]);
  }
  return [{ title: `Examples a second on the CPU (${pytorch.description})`, rows }];
};
