// npm run reproduce -- [name …] [--seed N] [--out MODEL.npz] [--data NAME=PATH] [--list]

import { parseArgs } from 'node:util';
import { printTable } from '../../src/cli/output';
import { splitPair } from '../../src/cli/training-flags';
import { isBuiltIn } from '../../src/data/built-in';
import type { Experiment } from './experiment';
import { perform } from './perform';
import { meets, record, recorded, show } from './results';
import { SUITE } from './suite/sets';
import { reproduceSuite } from './suite/table';

const EXPERIMENTS = Object.values(
  import.meta.glob<Experiment[]>('./experiments/*.ts', { eager: true, import: 'experiments' }),
).flat();

const { values: flags, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string' },
    out: { type: 'string' },
    data: { type: 'string', multiple: true, default: [] },
    list: { type: 'boolean' },
  },
});
const paths = Object.fromEntries(flags.data.map(splitPair));
const pathOf = ({ data }: Experiment): string | undefined => (isBuiltIn(data) ? data : paths[data]);

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

function named(name: string): Experiment {
  const experiment =
    EXPERIMENTS.find((each) => each.name === name) ?? refuse(`There is no experiment “${name}”. See --list.`);
  return pathOf(experiment) ? experiment : refuse(`${name} needs --data ${experiment.data}=PATH.`);
}

const SUITE_NAME = 'defaults';

if (flags.list) {
  printTable([
    ...EXPERIMENTS.map(({ name, title }) => [name, title]),
    [`${SUITE_NAME} [SET …]`, `The defaults against logistic regression, on ${SUITE.length} sets`],
  ]);
} else if (names[0] === SUITE_NAME) {
  await reproduceSuite(names.length > 1 ? names.slice(1) : SUITE.map(({ name }) => name));
} else {
  if (flags.out && names.length !== 1) refuse('--out needs the name of one experiment.');
  // Without names, it does what the table still lacks.
  const wanted = names.length > 0 ? names.map(named) : EXPERIMENTS.filter((each) => pathOf(each) && !recorded(each));
  for (const experiment of wanted) {
    console.error(`${experiment.name}: ${experiment.title}`);
    const result = await perform(
      experiment,
      pathOf(experiment)!,
      Number(flags.seed ?? experiment.settings.seed ?? 1),
      flags.out,
    );
    printTable(
      experiment.figures.map((figure) => [
        experiment.name,
        figure.metric,
        show(figure, result),
        meets(figure, result) ? '' : 'short',
      ]),
    );
    // The table keeps each experiment's own seed.
    if (flags.seed === undefined) await record(EXPERIMENTS, experiment, result);
  }
  if (names.length === 0) await reproduceSuite([]);
}
