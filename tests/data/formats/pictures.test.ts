import { encode as encodePng } from 'fast-png';
import { strToU8 } from 'fflate';
import { encode as encodeJpeg } from 'jpeg-js';
import { expect, it } from 'vitest';
import { crc32 } from '../../../src/data/formats/crc32';
import { readJpeg } from '../../../src/data/formats/jpeg';
import { readPgm } from '../../../src/data/formats/pgm';
import { readPng } from '../../../src/data/formats/png';
import { concat, pgm, refusalOf } from './samples';

it.each([
  ['binary', pgm(2, 1, [10, 255])],
  ['plain, with comments', strToU8('P2\n# made by 3 people\n2 1\n255\n10 # one\n255\n')],
  ['16-bit', concat(strToU8('P5 2 1 65535\n'), [10, 10, 255, 255])],
  ['followed by a newline', concat(pgm(2, 1, [10, 255]), [10])],
  ['written with CRLF', concat(strToU8('P5\r\n2 1\r\n255\r\n'), [10, 255, 13, 10])],
])('reads a PGM that is %s', (_, bytes) => {
  const { pixels, ...shape } = readPgm(bytes, 'a');
  expect([shape, [...pixels]]).toEqual([{ height: 1, width: 2 }, [10, 255]]);
});

it.each([
  ['grey', { channels: 1, data: Uint8Array.of(76, 255) }, [76, 255]],
  ['16-bit', { channels: 1, depth: 16, data: Uint16Array.of(2570, 65_535) }, [10, 255]],
  ['1-bit', { channels: 1, depth: 1, data: Uint8Array.of(0b0100_0000) }, [0, 255]],
  [
    'indexed',
    {
      channels: 1,
      data: Uint8Array.of(1, 0),
      palette: [
        [0, 0, 0],
        [255, 0, 0],
      ] as number[][],
    },
    [76, 0],
  ],
  ['transparent', { channels: 4, data: Uint8Array.of(255, 0, 0, 255, 0, 0, 0, 0) }, [76, 255]],
] as const)('reads a PNG that is %s, from the middle of a buffer', async (_, image, expected) => {
  const bytes = concat([0, 0, 0], encodePng({ width: 2, height: 1, ...image })).subarray(3);
  expect([...(await readPng(bytes, 'a')).pixels]).toEqual(expected);
});

it.each([
  ['grey', { channels: 1, data: Uint8Array.of(9, 0, 76) }, [0, 9]],
  ['2-bit', { channels: 1, depth: 2, data: Uint8Array.of(0b0100_1000) }, [0, 1]],
  ['RGB', { channels: 3, data: Uint8Array.of(1, 2, 3, 0, 0, 0, 1, 2, 255) }, [0, 1, 0, 2, 0, 3]],
] as const)('lays the transparent colour of a %s PNG over white', async (_, image, clear) => {
  const plain = encodePng({ width: 3, height: 1, ...image });
  const chunk = concat(strToU8('tRNS'), clear);
  const checksum = new Uint8Array(Uint32Array.of(crc32(chunk)).buffer).toReversed();
  const bytes = concat(plain.subarray(0, 33), [0, 0, 0, clear.length], chunk, checksum, plain.subarray(33));
  expect((await readPng(bytes, 'a')).pixels).toEqual((await readPng(plain, 'a')).pixels.with(0, 255));
});

/** 16 wide and 8 high: black on the left, white on the right. */
const jpeg = encodeJpeg(
  { width: 16, height: 8, data: new Uint8Array(512).map((_, i) => (i % 64 < 32 ? 0 : 255)) },
  100,
).data;

it('turns a JPEG upright', async () => {
  const tiff = [0x4d, 0x4d, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0];
  const turned = concat([0xff, 0xd8, 0xff, 0xe1, 0, 30], strToU8('Exif\0\0'), tiff, jpeg.subarray(2));
  const corners = async (bytes: Uint8Array) => {
    const { width, pixels } = await readJpeg(bytes, 'a');
    return [width, ...[0, width - 1, 127].map((at) => Math.round(pixels[at] / 255))];
  };
  expect(await corners(jpeg)).toEqual([16, 0, 1, 1]);
  expect(await corners(turned)).toEqual([8, 0, 0, 1]);
});

it('refuses pictures that claim an enormous size or are cut short', async () => {
  const png = encodePng({ width: 1, height: 1, data: new Uint8Array(4) });
  const frame = jpeg.indexOf(Uint8Array.of(0xff, 0xc0));
  const refusals = await Promise.all(
    [
      () => readPgm(pgm(99_999, 99_999, []), 'a'),
      () => readPng(png.with(16, 127), 'a'),
      () => readJpeg(concat(jpeg).fill(200, frame + 5, frame + 9), 'a'),
      () => readPgm(pgm(2, 2, [1]), 'a'),
      () => readPng(png.slice(0, -20), 'a'),
      () => readJpeg(jpeg.subarray(0, -8), 'a'),
    ].map(refusalOf),
  );
  expect(refusals.map(({ key }) => key)).toEqual([
    ...Array(3).fill('pictureTooLarge'),
    'truncated',
    'damaged',
    'damaged',
  ]);
});
