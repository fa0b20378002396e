import { z } from 'zod';
import { rememberedStore } from './remembered';

/** A picture's values, as a remembered store holds them. */
export const pixels = z.codec(z.array(z.number()), z.instanceof(Float32Array<ArrayBufferLike>), {
  decode: (values) => Float32Array.from(values),
  encode: (values) => [...values],
});

/** What is drawn on the panels' pads, by the picture's size. It outlasts the panel, the run and a reload. */
export const pads = rememberedStore('pads', z.record(z.string(), pixels), 'sessionStorage');
