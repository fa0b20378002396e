import type { Dataset } from '../dataset';
import { picturesOf } from './pictures';

/** Glyphs stand side by side, a space apart, in the order of their names. */
export function glyphSet(names: string, drawing: string, hidden: number): Dataset {
  const lines = drawing
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' '));
  const pictures = [...names].map((label, glyph) => ({
    label,
    pixel: (y: number, x: number) => Number(lines[y][glyph][x] === '#'),
  }));
  const image = { height: lines.length, width: lines[0][0].length };
  const suggested = { hidden, k: 5, batch: pictures.length, rate: 0.1 };
  return { ...picturesOf(image, pictures), complete: true, suggested };
}

export const letters = () =>
  glyphSet(
    'ABCEHKLMRSTX',
    `.###. ####. .###. ##### #...# #...# #.... #...# ####. .#### ##### #...#
     #...# #...# #...# #.... #...# #..#. #.... ##.## #...# #.... ..#.. #...#
     #...# #...# #.... #.... #...# #.#.. #.... #.#.# #...# #.... ..#.. .#.#.
     ##### ####. #.... ####. ##### ##... #.... #.#.# ####. .###. ..#.. ..#..
     #...# #...# #.... #.... #...# #.#.. #.... #...# #.#.. ....# ..#.. .#.#.
     #...# #...# #...# #.... #...# #..#. #.... #...# #..#. ....# ..#.. #...#
     #...# ####. .###. ##### #...# #...# ##### #...# #...# ####. ..#.. #...#`,
    12,
  );

export const hanzi = () =>
  glyphSet(
    '十口日田中工王山上下',
    `...#... ....... .#####. ####### ...#... ....... ####### ...#... ...#... #######
     ...#... ####### .#...#. #..#..# ####### .#####. ...#... ...#... ...#... ...#...
     ...#... #.....# .#...#. #..#..# #..#..# ...#... ...#... #..#..# ...###. ...##..
     ####### #.....# .#####. ####### #..#..# ...#... .#####. #..#..# ...#... ...#.#.
     ...#... #.....# .#...#. #..#..# ####### ...#... ...#... #..#..# ...#... ...#...
     ...#... ####### .#...#. #..#..# ...#... ####### ...#... #..#..# ...#... ...#...
     ...#... ....... .#####. ####### ...#... ....... ####### ####### ####### ...#...`,
    12,
  );

export const dice = () =>
  glyphSet(
    '123456',
    `... ..# ..# #.# #.# #.#
     .#. ... .#. ... .#. #.#
     ... #.. #.. #.# #.# #.#`,
    4,
  );
