// Invented subjects, with several noisy scans each. The cases differ slightly in one network of regions, and in how two
// others go together; a subject's own traits are larger than either, which is what makes a split by row leak.

import { randomLcg, randomNormal } from 'd3-random';
import type { Dataset } from '../dataset';
import { times } from './pictures';

const SUBJECTS = 400;
const SCANS = 4;
const REGIONS = 20;
const NETWORKS = 5;
const SHARE_OF_CASES = 0.35;

export function subjects(): Dataset {
  const source = randomLcg(0.5);
  const normal = randomNormal.source(source)();
  const people = times(SUBJECTS, () => {
    const label = Number(source() < SHARE_OF_CASES);
    const networks = times(NETWORKS, normal);
    networks[0] += 1.1 * label;
    networks[2] = (label ? -0.6 : 0.6) * networks[1] + 0.8 * networks[2];
    return { label, traits: times(REGIONS, (region) => networks[region % NETWORKS] + 0.7 * normal()) };
  });
  const groups = Int32Array.from(times(SUBJECTS * SCANS, (row) => Math.floor(row / SCANS)));
  return {
    rows: groups.length,
    columns: REGIONS,
    values: Float32Array.from(
      [...groups].flatMap((subject) => people[subject].traits.map((trait) => trait + 0.4 * normal())),
    ),
    labels: groups.map((subject) => people[subject].label),
    groups,
    classNames: ['0', '1'],
    columnNames: times(REGIONS, (region) => `R${region + 1}`),
  };
}
