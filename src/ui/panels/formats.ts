// Live numbers with a fixed count of digits, so that they keep their width.

import { format } from 'd3';

export const percent = format('.0%');
export const finePercent = format('.1%');
export const onePlace = format('.1f');
export const twoPlaces = format('.2f');
export const fourDigits = format('.4g');
