import { workerData } from 'node:worker_threads';
import { help } from '../kernels/wasm/helper';

help(workerData);
