// Who is trained on, who sets the threshold, and who is tested. Nobody has two roles.

import type { Dataset, Examples } from '../../data/dataset';
import { pickRows } from '../../data/split';
import { Refusal } from '../../locales/message';
import { FEWEST_PEOPLE } from './spec';

export const ROLES = ['train', 'validation', 'test'] as const;
export type Role = (typeof ROLES)[number];

/** Small, as they choose one number, and every person more to learn from improves the features. */
const VALIDATION_SHARE = 0.1;

/** The test people are those of the set's own test part or else the last by name, and the validation people come before. */
export function castRoles({ classNames, labels, test }: Dataset, testShare: number): Role[] {
  const byName = new Intl.Collator('en', { numeric: true });
  const present = [...new Set(labels)].sort((a, b) => byName.compare(classNames![a], classNames![b]));
  const last = (people: number[], share: number) => people.slice(-Math.max(Math.round(share * people.length), 2));
  const tested = new Set(test ? test.labels : last(present, testShare));
  const others = present.filter((person) => !tested.has(person));
  if (others.length + Math.min(tested.size, 2) < FEWEST_PEOPLE) {
    throw new Refusal('face.tooFewPeople', { people: present.length, fewest: FEWEST_PEOPLE });
  }
  const validating = last(others, VALIDATION_SHARE);
  return classNames!.map((_, person) =>
    validating.includes(person) ? 'validation' : others.includes(person) ? 'train' : 'test',
  );
}

/** The first `most` pictures of those who have this role. Anyone whom the model has not met is a test person. */
export function picturesIn(role: Role, roles: Role[], all: Examples, columns: number, most = Infinity): Examples {
  const rows = [...all.labels!.keys()].filter((row) => (roles[all.labels![row]] ?? 'test') === role);
  return pickRows(all, columns, rows.slice(0, most));
}
