import { dbm, dbn, sparseDbn } from './dbn';
import * as panels from './stack';

export const deep = { dbn, 'sparse-dbn': sparseDbn, dbm, ...panels };
