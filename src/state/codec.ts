// A page's design as its part of the address, as in search/method=chaotic/without=firefly,boundary.

import { z } from 'zod';

const escape = (character: string) => new URLSearchParams({ '': character }).toString().slice(1);

/** `name=text` parts with `separator` between them. A name alone has an empty text. */
export function partsCodec(separator: '/' | ',') {
  const write = (text: string) => text.replace(/[^\w.,:@-]/gu, escape).replaceAll(separator, escape);
  return z.codec(z.string(), z.record(z.string(), z.string()), {
    decode: (path) => Object.fromEntries(new URLSearchParams(path.replaceAll(separator, '&'))),
    encode: (parts) =>
      Object.entries(parts)
        .map(([name, text]) => write(name) + (text && `=${write(text)}`))
        .join(separator),
  });
}

const PARTS = partsCodec('/');

/** On where its name stands in the address. */
export const present = z
  .string()
  .optional()
  .transform((text) => text !== undefined);

export type PageCodec<Design> = z.ZodType<Design, string>;

/** `schema` reads the parts, and must fall back on a default for any that it cannot use. Defaults are not written. */
export function pageCodec<Design extends object>(
  page: string,
  schema: z.ZodType<Design>,
  partsOf: (design: Design) => object = (design) => design,
): PageCodec<Design> {
  const usual: Record<string, unknown> = { ...partsOf(schema.parse({})) };
  return z.codec(z.string(), z.custom<Design>(), {
    decode: (path) => schema.parse(PARTS.decode(path.replace(/^[^/]*/, ''))),
    encode(design) {
      const changed = Object.entries(partsOf(design)).filter(([name, value]) => `${value}` !== `${usual[name]}`);
      const parts = Object.fromEntries(changed.map(([name, value]) => [name, value === true ? '' : `${value}`]));
      return changed.length > 0 ? `${page}/${PARTS.encode(parts)}` : page;
    },
  });
}
