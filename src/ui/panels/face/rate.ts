import { format } from 'd3';

export const rate = format('.1%');
