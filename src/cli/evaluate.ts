import { basename } from 'node:path';
import type { Data, EvaluateOptions, Metrics, Model } from '../library/api';
import { say } from '../locales/i18n';
import { reasonFor } from '../locales/message';
import { loadData, openModelNamed } from './files';
import { announced, print, printFigures, printTable, progress, tell, tellText } from './output';
import type { DataFlags } from './read-data';

interface EvalFlags extends DataFlags, EvaluateOptions {
  data: string;
  json?: boolean;
}

function measure(model: Model, data: Data, flags: EvalFlags, onNote: (text: string) => void) {
  const options = { ...flags, name: basename(flags.data), onNote, onProgress: progress('likelihood') };
  return announced('measuring', () => model.evaluate(data, options));
}

/** Several models give a column each. One that does not fit the data is named, and fails the command. */
export async function evaluate(files: string[], flags: EvalFlags): Promise<void> {
  const models = files.map(openModelNamed);
  const data = await loadData(flags.data, flags);
  if (files.length === 1) return printFigures(await measure(models[0], data, flags, tellText), flags.json);

  const results: { file: string; model: string; metrics: Metrics; problem?: string }[] = [];
  for (const [i, file] of files.entries()) {
    const note = (text: string) => tell({ key: 'figures.ofModel', values: { file, note: text } });
    const result = { file, model: models[i].id };
    try {
      results.push({ ...result, metrics: await measure(models[i], data, flags, note) });
    } catch (error) {
      note(say(reasonFor(error)));
      results.push({ ...result, metrics: {}, problem: say(reasonFor(error)) });
      process.exitCode = 1;
    }
  }
  if (flags.json)
    return print(JSON.stringify({ models: results.map(({ metrics, ...about }) => ({ ...about, ...metrics })) }));
  const names = [...new Set(results.flatMap(({ metrics }) => Object.keys(metrics)))];
  printTable([
    ['file', ...files],
    ['model', ...results.map(({ model }) => model)],
    ...names.map((name) => [name, ...results.map(({ metrics }) => metrics[name] ?? '–')]),
  ]);
}
