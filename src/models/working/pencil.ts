// Arithmetic as a student would write it down: each line gives just what a calculator gives for the numbers on it.

import { sigmoid } from '../../learning/numbers';
import { formatPlainly } from '../../locales/format';
import type { Message, TextKey } from '../../locales/message';

export type TermName = TextKey extends infer Key ? (Key extends `stepper.terms.${infer Name}` ? Name : never) : never;

/** A number as it is shown, over its name. */
export interface Figure {
  text: string;
  name: Message;
}

/** name = parts = result */
export interface Line {
  name: Message;
  parts: (string | Figure)[];
  result: string;
}

export interface Expression {
  value: number;
  parts: Line['parts'];
  /** A sum, or a negative number: it needs brackets in a product. */
  loose?: boolean;
}

const round = (value: number, digits: number) => Number(value.toPrecision(digits));

const textOf = (rounded: number) => formatPlainly(rounded, Infinity);

export const constant = (value: number): Expression => ({ value: round(value, 6), parts: [textOf(round(value, 6))] });

const tight = ({ parts, loose }: Expression) => (loose ? ['(', ...parts, ')'] : parts);

export const plus = (a: Expression, b: Expression): Expression => ({
  value: a.value + b.value,
  parts: [...a.parts, ' + ', ...tight(b)],
  loose: true,
});

export const minus = (a: Expression, b: Expression): Expression => ({
  value: a.value - b.value,
  parts: [...a.parts, ' − ', ...tight(b)],
  loose: true,
});

export const times = (a: Expression, b: Expression): Expression => ({
  value: a.value * b.value,
  parts: [...tight(a), ' × ', ...tight(b)],
});

/** The divisor is no product. */
export const over = (a: Expression, b: Expression): Expression => ({
  value: a.value / b.value,
  parts: [...tight(a), ' / ', ...tight(b)],
});

export const negated = (a: Expression): Expression => ({ value: -a.value, parts: ['−', ...tight(a)] });

export const squared = (a: Expression): Expression => ({ value: a.value ** 2, parts: ['(', ...a.parts, ')²'] });

const call =
  (opening: string, f: (x: number) => number) =>
  (a: Expression): Expression => ({ value: f(a.value), parts: [opening, ...a.parts, ')'] });

export const root = call('√(', Math.sqrt);
export const sign = call('sign(', Math.sign);
export const exp = call('exp(', Math.exp);
export const logistic = call('σ(', sigmoid);
export const rectified = call('max(0, ', (x) => Math.max(0, x));
export const atMostOne = call('min(1, ', (x) => Math.min(1, x));

const nameOf = (name: TermName, values?: Message['values']): Message => ({ key: `stepper.terms.${name}`, values });

/** Writes numbers to so many significant digits, and goes on from what it wrote. */
export class Pencil {
  readonly lines: Line[] = [];

  constructor(private readonly digits: number) {}

  read(name: TermName, exact: number, values?: Message['values']): Expression {
    const value = round(exact, this.digits);
    return { value, parts: [{ text: textOf(value), name: nameOf(name, values) }], loose: value < 0 };
  }

  line(name: TermName, { value, parts }: Expression): Expression {
    this.lines.push({ name: nameOf(name), parts, result: textOf(round(value, this.digits)) });
    return this.read(name, value);
  }
}

/** Terms that nearly cancel need more digits, and a change far smaller than its weight has fewer in float32. */
const PRECISIONS = [3, 2].flatMap((ofResult) => [3, 4, 5, 6, 7, 8].map((ofTerms) => ({ ofResult, ofTerms })));

/** The lines that lead to the run's own `result`, in the fewest digits with which a pencil arrives at it. */
export function workOut(name: TermName, result: number, work: (pencil: Pencil) => Expression): Line[] {
  const { ofResult, ofTerms } =
    PRECISIONS.find(({ ofResult, ofTerms }) => {
      const { value } = work(new Pencil(ofTerms));
      return round(value, ofResult) === round(result, ofResult);
    }) ?? PRECISIONS.at(-1)!;
  const pencil = new Pencil(ofTerms);
  // Where they never agree, the change is lost in float32's rounding, and the line should still add up.
  const { parts, value } = work(pencil);
  return [...pencil.lines, { name: nameOf(name), parts, result: textOf(round(value, ofResult)) }];
}
