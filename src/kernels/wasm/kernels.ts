import binary from './kernels.wasm?inline';

type Kernel = (...numbers: number[]) => number;

/** The exports of assembly/index.ts. */
export type Kernels = { memory: WebAssembly.Memory } & Record<
  | 'activate'
  | 'combine'
  | 'copyScaled'
  | 'heapStart'
  | 'listNonzeros'
  | 'prepareLists'
  | 'sample'
  | 'sampleCounts'
  | 'scaleBytes'
  | 'softplusSums'
  | 'step'
  | 'sumRows'
  | 'transpose',
  Kernel
>;

export const ACTIVATION_CODES = { linear: 0, sigmoid: 1, relu: 2 };
export const DISTRIBUTION_CODES = { bernoulli: 0, gaussian: 1, rectified: 2 };

let compiled: Promise<WebAssembly.Module> | undefined;

/** Each instance has its own memory, which is collected with it. */
export async function instantiateKernels(): Promise<Kernels> {
  compiled ??= fetch(binary).then(async (response) => WebAssembly.compile(await response.arrayBuffer()));
  const kernels = (await WebAssembly.instantiate(await compiled)).exports as Kernels;
  kernels.prepareLists();
  return kernels;
}
