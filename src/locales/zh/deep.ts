import type { deep as en } from '../en/deep';
import { dbm, dbn, sparseDbn } from './dbn';
import * as panels from './stack';

export const deep: typeof en = { dbn, 'sparse-dbn': sparseDbn, dbm, ...panels };
