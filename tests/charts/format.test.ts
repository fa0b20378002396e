import { expect, test } from 'vitest';
import { formatNumber, formatTick } from '../../src/locales/format';

test.each([
  [0, '0'],
  [0.79123, '0.791'],
  [-11.09, '−11.1'],
  [0.5, '0.500'],
  [12401, '12,401'],
  [-0.0000123, '−1.23e−5'],
  [NaN, '—'],
  [-Infinity, '−∞'],
])('%d reads %s', (value, text) => expect(formatNumber(value)).toBe(text));

test('ticks are short, yet close ones stay distinct', () => {
  expect([-173.15, 0.1 + 0.2, 20000, 1e-4].map(formatTick)).toEqual(['−173.15', '0.3', '20k', '1e−4']);
});
