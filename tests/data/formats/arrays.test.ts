import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readIdx } from '../../../src/data/formats/idx';
import { readNpy, writeNpy } from '../../../src/data/formats/npy';
import { readNpz, writeNpz } from '../../../src/data/formats/npz';
import { FUZZ, idx, npy, refusalOf } from './samples';

describe('npy', () => {
  it.each([
    ['|b1', [1, 0], [1, 0]],
    ['|i1', [255, 2], [-1, 2]],
    ['<u2', [1, 2, 3, 0], [513, 3]],
    ['>i2', [1, 2, 255, 254], [258, -2]],
    ['<f2', [0, 0x3c, 0, 0xc1], [1, -2.5]],
    ['>f4', [0x3f, 0xc0, 0, 0, 0xc0, 0, 0, 0], [1.5, -2]],
    ['<i8', [...Array(8).fill(255), 0, 0, 0, 0, 1, 0, 0, 0], [-1, 2 ** 32]],
  ])('reads %s', (descr, body, expected) => {
    expect([...readNpy(npy(descr, [2], body), 'a').values]).toEqual(expected);
  });

  it('turns Fortran order into rows', () => {
    const { shape, values } = readNpy(npy('|u1', [2, 3, 2], [0, 6, 2, 8, 4, 10, 1, 7, 3, 9, 5, 11], true), 'a');
    expect(shape).toEqual([2, 3, 2]);
    expect([...values]).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
  });

  it('indexes strings', () => {
    const { values, texts } = readNpy(npy('<U1', [3], [0x2b, 0x73, 0, 0, 97, 0, 0, 0, 0x2b, 0x73, 0, 0]), 'a');
    expect([[...values], texts]).toEqual([
      [0, 1, 0],
      ['猫', 'a'],
    ]);
  });

  it.each([
    ['complexArray', npy('<c8', [1], Array(8).fill(0))],
    ['objectArray', npy('|O', [1], [0])],
    ['unknownType', npy('<M8[s]', [1], Array(8).fill(0))],
    ['truncated', npy('|u1', [2, 2], [1, 2, 3])],
    ['surplus', npy('|u1', [2], [1, 2, 3])],
    ['shapeTooLarge', npy('<f8', [1e12, 1e12], [])],
    ['badHeader', npy('|u1', [1], [1]).subarray(0, 30)],
  ])('refuses with %s', async (key, bytes) => {
    expect(await refusalOf(() => readNpy(bytes, 'a.npy'))).toMatchObject({ key, file: 'a.npy' });
  });

  it('reads back what it writes, alone and in an archive', () => {
    fc.assert(
      fc.property(fc.float32Array({ minLength: 1, noNaN: true }), fc.boolean(), (values, compress) => {
        const array = { shape: [1, values.length], values };
        expect(readNpy(writeNpy(array), 'a')).toEqual(array);
        expect(readNpz(writeNpz({ W: array }, { compress }), 'a')).toEqual({ W: array });
      }),
      FUZZ,
    );
  });
});

describe('idx', () => {
  it('reads big-endian values, plain or gzipped', () => {
    const bytes = idx([1, 2], [1, 0, 255, 255], 0x0b);
    const expected = { shape: [1, 2], values: Int16Array.of(256, -1) };
    expect([readIdx(bytes, 'a'), readIdx(gzipSync(bytes), 'a')]).toEqual([expected, expected]);
  });

  it.each([
    ['shapeTooLarge', idx([2 ** 31, 28, 28], [])],
    ['truncated', idx([2, 2], [1])],
    ['damaged', gzipSync(idx([4], [1, 2, 3, 4])).subarray(0, 20)],
  ])('refuses with %s', async (key, bytes) => {
    expect(await refusalOf(() => readIdx(bytes, 'a'))).toMatchObject({ key });
  });
});
