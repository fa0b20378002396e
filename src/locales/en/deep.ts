import { dbn } from './dbn';

export const deep = { dbn };
