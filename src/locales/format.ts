import { format } from 'd3-format';

const whole = format(',.0f');
const plain = format(',~f');
const prefixed = format('~s');
const exponent = format('~e');

/** Three significant digits and a true minus sign. Whole numbers, and the whole part of any, stay exact below 10⁹. */
export function formatNumber(value: number, digits = 3): string {
  if (Number.isNaN(value)) return '—';
  if (!Number.isFinite(value)) return value > 0 ? '∞' : '−∞';
  const size = Math.abs(value);
  if (size >= 1e9 || (size > 0 && size < 1e-4)) return format(`.${digits - 1}e`)(value).replace('-', '−');
  return Number.isInteger(value) || size >= 10 ** digits ? whole(value) : format(`,.${digits}r`)(value);
}

/** With every digit that it has up to `most`, and no zeros that it has not: 0.05, not 0.0500. */
export const formatPlainly = (value: number, most = 3) =>
  formatNumber(value, Math.min(value.toExponential().replace(/e.*|\D/g, '').length, most));

/** A round number in as few characters as possible. */
export function formatTick(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e12 || (size > 0 && size < 1e-3)) return exponent(value).replace('-', '−');
  return size >= 1e3 ? prefixed(value) : plain(value);
}

export const subscript = (n: number) => String(n).replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)]);

export const superscript = (n: number) => String(n).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]);
