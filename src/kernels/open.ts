import type { Backend, Device } from './device';

/** A fresh device. Only the backend that is asked for is downloaded. */
export async function openDevice(backend: Backend): Promise<Device> {
  if (backend === 'webgl') return (await import('./webgl/device')).createWebglDevice();
  return (await import('./wasm/device')).createWasmDevice();
}
