import { createContext } from 'react';

/** The way back from a standardised picture to its greys: offset + spread·value for each pixel, from black to white. */
export interface Greys {
  offset: Float32Array;
  spread: Float32Array;
  black: number;
  white: number;
}

/** Within it, tiles on a `standardised` scale are drawn as the pictures that they stand for. */
export const GreysContext = createContext<Greys | undefined>(undefined);

/** From 0 to 1. */
export function toGreys(values: ArrayLike<number>, { offset, spread, black, white }: Greys): Float32Array {
  return new Float32Array(values).map((value, at) => {
    const pixel = at % offset.length;
    return (offset[pixel] + spread[pixel] * value - black) / (white - black);
  });
}
