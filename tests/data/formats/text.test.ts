import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { parseCell } from '../../../src/data/formats/cells';
import { countLines, delimitedRows } from '../../../src/data/formats/delimited';
import { FUZZ } from './samples';

describe('parseCell', () => {
  it.each([
    [' 1.5 ', 1.5],
    ['−2', -2],
    ['１２', 12],
    ['1,234.5', 1234.5],
    ['1 234', 1234],
    ['12.5%', 0.125],
    ['$3', 3],
    ['(4)', -4],
    ['1.5D+02', 150],
    ['="7"', 7],
    ['TRUE', 1],
    ['', NaN],
    ['N/A', NaN],
    ['?', NaN],
    ['#DIV/0!', NaN],
    ['0x10', undefined],
    ['1,5', undefined],
    ['2024-01-02', undefined],
    ['=1+1', undefined],
  ])('reads “%s” as %s', (cell, expected) => {
    expect(parseCell(cell, 'point')).toBe(expected);
  });

  it('reads any number back with either mark', () => {
    fc.assert(
      fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (value) => {
        const text = String(value);
        expect([parseCell(text, 'point'), parseCell(text.replace('.', ','), 'comma')]).toEqual([+text, +text]);
      }),
      FUZZ,
    );
  });
});

describe('delimitedRows', () => {
  it('gives back any quoted cells', () => {
    const cell = fc.string({ unit: fc.constantFrom(...'a1,"\n 猫') });
    fc.assert(
      fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), (rows) => {
        const text = rows.map((cells) => cells.map((one) => `"${one.replaceAll('"', '""')}"`).join()).join('\r\n');
        expect([...delimitedRows(strToU8(text), 'comma', 'a')].map(({ cells }) => cells)).toEqual(rows);
      }),
      FUZZ,
    );
  });

  it.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])('keeps cells and lines across chunks, shifted by %i', (shift) => {
    const bytes = strToU8(`${'x'.repeat(shift)}\r\n${'"猫\r\nb",1\r\n'.repeat(12_000)}`);
    const rows = [...delimitedRows(bytes, 'comma', 'a')].slice(1, 12_001);
    expect(rows.filter(({ cells, line }, row) => cells.join() === '猫\nb,1' && line === 2 + 2 * row).length).toBe(
      12_000,
    );
  });

  it('counts the lines that are not blank, however they end', () => {
    expect(countLines(strToU8('a\r\n\r\nb\rc\nd'))).toBe(4);
  });
});
