import { Refusal } from '../../locales/message';
import { tidy } from '../formats/cells';
import { listNames, type Choices } from './reading';

export const isIdName = (name: string) =>
  /^(#|index|idx|no\.?|nr\.?|row([ _]?(number|num|no))?|subject|patient|participant|sample|unnamed: ?\d+|(row|image|user|patient|subject|sample)id)$|(^|[ _.-])id$|^id[ _]|序号|编号|学号|行号/i.test(
    name,
  ) || /[a-z](Id|ID)$/.test(name);

/** A column without a name goes by its number. */
export const shownNames = (names: string[]) => names.map((name, column) => name || String(column + 1));

function findColumns(reference: string, names: string[], file: string): number[] {
  const wanted = tidy(reference);
  const exact = names.indexOf(wanted);
  const named = exact >= 0 ? exact : names.findIndex((name) => name.toLowerCase() === wanted.toLowerCase());
  if (named >= 0 && wanted) return [named];
  if (wanted === 'first') return [0];
  if (wanted === 'last' || wanted === '-1') return [names.length - 1];
  const [, from, to = from] = /^#?(\d+)(?:-(\d+))?$/.exec(wanted) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (first >= 1 && first <= last && last <= names.length) {
    return Array.from({ length: last - first + 1 }, (_, offset) => first - 1 + offset);
  }
  const values = { file, name: reference, columns: names.length, names: listNames(shownNames(names)) };
  throw new Refusal('importing.noSuchColumn', values);
}

/** The user's choices of columns, as indices. `labels` is undefined if they are to be guessed. */
export interface ChosenColumns {
  labels?: number[];
  features: Set<number>;
  categories: Set<number>;
  ignored: Set<number>;
}

export function chosenColumns(choices: Choices, names: string[], file: string): ChosenColumns {
  const find = (references: string[] = []) => new Set(references.flatMap((one) => findColumns(one, names, file)));
  const labelsLieElsewhere = choices.labels !== undefined || choices.transpose;
  return {
    labels: choices.labelColumns || labelsLieElsewhere ? [...find(choices.labelColumns)] : undefined,
    features: find(choices.featureColumns),
    categories: find(choices.categoryColumns),
    ignored: find(choices.ignoredColumns),
  };
}
