import binary from './kernels.wasm?inline';

type Kernel = (...numbers: number[]) => number;

/** The exports of assembly/index.ts. */
export type Kernels = { memory: WebAssembly.Memory } & Record<
  | 'activate'
  | 'addProducts'
  | 'addScaled'
  | 'combine'
  | 'copyScaled'
  | 'dot'
  | 'heapStart'
  | 'inner'
  | 'listNonzeros'
  | 'pairScores'
  | 'pairSlopes'
  | 'prepareLists'
  | 'sample'
  | 'sampleCounts'
  | 'scaleBytes'
  | 'softmax'
  | 'softplusSums'
  | 'step'
  | 'sumColumns'
  | 'sumRows'
  | 'transpose',
  Kernel
>;

export const ACTIVATION_CODES = { linear: 0, sigmoid: 1, relu: 2, metropolis: 3 };
export const DISTRIBUTION_CODES = { bernoulli: 0, gaussian: 1, rectified: 2 };

let compiled: WebAssembly.Module | undefined;

/** Each instance has its own memory, which is collected with it. */
export function instantiateKernels(): Kernels {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(binary.split(',')[1]), (byte) => byte.charCodeAt(0)));
  const kernels = new WebAssembly.Instance(compiled).exports as Kernels;
  kernels.prepareLists();
  return kernels;
}
