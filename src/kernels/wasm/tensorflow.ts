import { setWasmPaths } from '@tensorflow/tfjs-backend-wasm';
import simd from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import * as tf from '@tensorflow/tfjs-core';
import { Refusal } from '../../locales/message';

let started: Promise<void> | undefined;

async function start(): Promise<void> {
  // Threads switch on by themselves under cross-origin isolation, and their script does not survive minifying.
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  // Node finds the binary beside the package. Our own kernels need SIMD, so no other build is ever asked for.
  if (tf.env().getBool('IS_BROWSER')) {
    setWasmPaths({
      'tfjs-backend-wasm.wasm': simd,
      'tfjs-backend-wasm-simd.wasm': simd,
      'tfjs-backend-wasm-threaded-simd.wasm': simd,
    });
  }
  if (await tf.setBackend('wasm')) return;
  started = undefined;
  throw new Refusal('run.loadFailed');
}

export const startTensorFlow = () => (started ??= start());
