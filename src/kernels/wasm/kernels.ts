import type { Kernels } from './helper';
import sharing from './kernels-shared.wasm?inline';
import plain from './kernels.wasm?inline';

export const ACTIVATION_CODES = { linear: 0, sigmoid: 1, relu: 2, metropolis: 3, inverseRoot: 4 };
export const DISTRIBUTION_CODES = { none: -1, bernoulli: 0, gaussian: 1, rectified: 2 };

/** All that 32-bit addresses reach, as in asconfig.json. */
const MOST_PAGES = 65_536;

const compiled: Record<string, WebAssembly.Module> = {};

export interface Instance {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  kernels: Kernels;
}

/** Each instance has its own memory, which is collected with it. */
export function instantiateKernels(shared: boolean): Instance {
  const binary = shared ? sharing : plain;
  compiled[binary] ??= new WebAssembly.Module(
    Uint8Array.from(atob(binary.split(',')[1]), (byte) => byte.charCodeAt(0)),
  );
  const memory = new WebAssembly.Memory({ initial: 1, ...(shared && { shared, maximum: MOST_PAGES }) });
  const kernels = new WebAssembly.Instance(compiled[binary], { env: { memory } }).exports as Kernels;
  kernels.prepareLists();
  return { module: compiled[binary], memory, kernels };
}
