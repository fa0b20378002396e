import { CONTESTANTS, type Case } from '../../src/worker/benchmark/cases';
import { describeCase } from '../../src/worker/benchmark/describe';
import { findPeer, openContest } from './contest';
import { alternate, ratio, type Bench, type Table } from './suite';

/** Our two backends, stock TensorFlow.js on both, and scikit-learn where it does the same work. */
export async function race(cases: Case[], { app, rounds }: Bench): Promise<Table[]> {
  const [contest, scikit] = await Promise.all([app().then(openContest), findPeer('scikit-learn')]);
  const renderer = await contest.renderer();
  const cpu: Table['rows'] = [['', 'ours', 'scikit-learn', 'ratio', 'stock', 'ratio']];
  const gpu: Table['rows'] = [['', 'ours', 'stock', 'ratio']];
  for (const shape of cases) {
    const inBrowser = CONTESTANTS.map((name) => [name, () => contest.measure(name, shape)]);
    const speeds = await alternate<(typeof CONTESTANTS)[number] | 'scikit'>(rounds, {
      ...Object.fromEntries(inBrowser),
      scikit: () => scikit.measure(shape),
    });
    const beside = (ours: number, theirs: number) => [Math.round(theirs), ratio(ours, theirs)];
    const { wasm, webgl } = speeds;
    cpu.push([
      describeCase(shape),
      Math.round(wasm),
      ...beside(wasm, speeds.scikit),
      ...beside(wasm, speeds.stockWasm),
    ]);
    gpu.push([describeCase(shape), Math.round(webgl), ...beside(webgl, speeds.stockWebgl)]);
  }
  return [
    { title: `Examples a second on the CPU (${scikit.description})`, rows: cpu },
    { title: `Examples a second on WebGL (${renderer?.software ? 'software: ' : ''}${renderer?.name})`, rows: gpu },
  ];
}
