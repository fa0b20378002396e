// The measured results, kept in results.json, and the table of docs/results.md that is made from them.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { PORT } from '../../src/cli/serve';
import { isBuiltIn } from '../../src/data/built-in';
import { formatNumber } from '../../src/locales/format';
import type { Settings } from '../../src/models/options';
import { specOf } from '../../src/models/registry';
import { writeLink } from '../../src/state/link';
import type { Experiment, Figure } from './experiment';

const RESULTS = 'tests/reproduce/results.json';
const PAGE = 'docs/results.md';

export interface Result {
  settings: Settings;
  seed: number;
  /** JSON has no −∞, so a band's open end is null. */
  metrics: Record<string, number>;
  /** Of training alone. */
  seconds: number;
}

const load = (): Record<string, Result | undefined> =>
  existsSync(RESULTS) ? JSON.parse(readFileSync(RESULTS, 'utf8')) : {};

/** A result stands only for the settings that gave it. */
export function recorded({ name, settings }: Experiment): Result | undefined {
  const result = load()[name];
  return isDeepStrictEqual(result?.settings, settings) ? result : undefined;
}

export const meets = ({ metric, atLeast = -Infinity, atMost = Infinity }: Figure, { metrics }: Result) =>
  metrics[metric] >= atLeast && metrics[metric] <= atMost;

export function show({ metric }: Figure, { metrics }: Result): string {
  const [value, low, high] = [metrics[metric] ?? NaN, metrics[`${metric}Low`], metrics[`${metric}High`] ?? Infinity];
  return formatNumber(value, 4) + (low === undefined ? '' : ` (${formatNumber(low, 4)} to ${formatNumber(high, 4)})`);
}

function rowsOf(experiment: Experiment): string[][] {
  const { name, title, model, data, settings, figures } = experiment;
  const result = recorded(experiment);
  const setup = { model, data, chosen: { ...settings, seed: result?.seed ?? 1 }, backend: 'auto' } as const;
  const link = writeLink({ setup: isBuiltIn(data) ? setup : { ...setup, data: specOf(model).data }, pace: 'max' });
  const chosen = Object.entries(settings).map((pair) => pair.join('='));
  return figures.map((figure) => [
    `\`${name}\`: ${title}`,
    figure.metric,
    result ? show(figure, result) + (meets(figure, result) ? '' : ', short of its target') : 'not run',
    figure.reference ? `${formatNumber(figure.reference.value, 4)} (${figure.reference.source})` : '',
    `[${chosen.join(' ') || 'defaults'}](http://127.0.0.1:${PORT.default}/${link})`,
    result ? String(result.seed) : '',
    result ? `${formatNumber(result.seconds, 2)} s` : '',
  ]);
}

export async function save(path: string, text: string): Promise<void> {
  writeFileSync(path, await format(text, { ...(await resolveConfig(path)), filepath: path }));
}

/** In the place of the page's table that begins with the same heading. */
export async function replaceTable(page: string, header: string[], rows: string[][]): Promise<void> {
  const table = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`);
  const old = new RegExp(String.raw`^\| ${header[0]} .*\n(\|.*\n)*`, 'm');
  await save(
    page,
    readFileSync(page, 'utf8').replace(old, () => table.join('')),
  );
}

export async function record(all: Experiment[], { name, figures }: Experiment, result: Result): Promise<void> {
  const wanted = figures.flatMap(({ metric }) => [metric, `${metric}Low`, `${metric}High`]);
  const metrics = Object.fromEntries(Object.entries(result.metrics).filter(([metric]) => wanted.includes(metric)));
  await save(RESULTS, JSON.stringify({ ...load(), [name]: { ...result, metrics } }));
  const header = ['Experiment', 'Metric', 'Ours', 'Beside', 'Settings', 'Seed', 'Training'];
  await replaceTable(PAGE, header, all.flatMap(rowsOf));
}
