// What drivers that are not at hand would refuse or get wrong, read from the shaders' text.

import { beforeAll, expect, test, vi } from 'vitest';
import { passesSelfTest } from '../../src/kernels/self-test';

const KERNELS = Object.values(import.meta.glob<object>('../../src/kernels/webgl/shaders/*.ts', { eager: true }))
  .flatMap((module) => Object.entries(module))
  .filter(([, text]) => typeof text === 'string' && /uniform int rows/.test(text) && /void main/.test(text)) as [
  string,
  string,
][];

/** The fragment shaders that the self-test compiles, with their definitions. */
let compiled: string[];

beforeAll(async () => {
  const spy = vi.spyOn(WebGL2RenderingContext.prototype, 'shaderSource');
  expect(await passesSelfTest('webgl')).toBe(true);
  compiled = spy.mock.calls.map(([, source]) => source);
  spy.mockRestore();
});

/** Signatures that ANGLE would turn into one on Windows, where every sampler is a number. */
function clashesIn(source: string): string[] {
  const signatures = [...source.matchAll(/^\w+ (\w+)\(([^)]*)\) \{/gm)].map(
    ([, name, parameters]) => `${name}(${parameters.replace(/ \w+(,|$)/g, '$1')})`,
  );
  const inHlsl = [...new Set(signatures)].map((signature) => signature.replace(/\w*sampler\w+/g, 'uint'));
  return inHlsl.filter((signature, place) => inHlsl.indexOf(signature) !== place);
}

test('no function is overloaded by the type of a sampler', () => {
  expect(clashesIn('vec4 at(usampler2D v, int n) {\n}\nvec4 at(sampler2DArray x, int m) {\n}')).toEqual([
    'at(uint, int)',
  ]);
  expect(KERNELS.length).toBeGreaterThan(15);
  for (const [name, source] of KERNELS) expect(clashesIn(source), name).toEqual([]);
});

test('none selects with mix, which Metal may work out by multiplying', () => {
  expect(KERNELS.filter(([, source]) => /\bmix\(/.test(source)).map(([name]) => name)).toEqual([]);
});

test('the self-test runs every kernel', () => {
  const missed = KERNELS.filter(([, source]) => !compiled.some((whole) => whole.endsWith(source)));
  expect(missed.map(([name]) => name)).toEqual([]);
});

test('the self-test takes every branch that a definition chooses', () => {
  const seen = new Map<string, Set<number>>();
  for (const [, name, value] of compiled.join('\n').matchAll(/^#define (\w+) (\d+)$/gm)) {
    seen.set(name, (seen.get(name) ?? new Set()).add(Number(value)));
  }
  const tested = KERNELS.flatMap(([, source]) => [...source.matchAll(/^#(?:el)?if !?(\w+)/gm)].map(([, name]) => name));
  expect([...new Set(tested)].filter((name) => (seen.get(name)?.size ?? 0) < 2)).toEqual([]);
  expect([...seen.get('ROWS')!].sort()).toEqual([1, 2, 4]);
  expect(seen.get('X_FORM')!.size).toBe(3);
});
