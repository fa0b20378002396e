import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchCodec } from '../../src/state/search-design';

test('a search’s address holds what differs from the defaults', () => {
  const path = 'search/ground=network/method=chaotic/without=firefly,boundary/population=40/seed=16/budget=100';
  const design = searchCodec.decode(path);
  expect(design).toMatchObject({ without: ['firefly', 'boundary'], population: 40, seed: 16, over: 'structure' });
  expect(searchCodec.encode(design)).toBe(path);
  expect(searchCodec.encode(searchCodec.decode('search'))).toBe('search');
});

test('a value that the page does not offer is left out, and the rest still holds', () => {
  const design = searchCodec.decode('search/method=ants/population=1e9/seed=-1/without=wings,social/landscape=ackley');
  expect(searchCodec.encode(design)).toBe('search/without=social/landscape=ackley');
});

test('any address gives a design that survives being written', () => {
  const name = fc.constantFrom('ground', 'method', 'without', 'population', 'landscape', 'seed', 'over', 'budget');
  const part = fc.tuple(name, fc.oneof(fc.string(), fc.double().map(String), fc.nat(50).map(String)));
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const design = searchCodec.decode(['search', ...parts.map((pair) => pair.join('='))].join('/'));
      expect(searchCodec.decode(searchCodec.encode(design))).toEqual(design);
    }),
    { seed: 1 },
  );
});
