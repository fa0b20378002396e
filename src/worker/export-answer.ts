import type { Asked } from '../runner/queries/answer';
import type { AnswerFormat } from '../runner/queries/files';
import type { SavedRun } from '../runner/saved';
import { loadData } from './load-data';

export interface Export {
  asked: Asked;
  format: AnswerFormat;
}

const SAMPLES = 100;

/** What a saved run answers on its own data, as a file. */
export async function exportAnswer(
  saved: SavedRun,
  { asked, format }: Export,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const [data, { sample }, { askOfRows }, { partsOfFile }] = await Promise.all([
    loadData(saved.data!),
    import('../runner/queries/sample'),
    import('../runner/queries/rows'),
    import('../runner/queries/files'),
  ]);
  const watch = { onProgress: (share: number) => void onProgress(share) };
  const answer =
    asked === 'sample' ? sample(saved, { n: SAMPLES, data }, watch) : askOfRows(saved, { asked, data }, watch);
  const parts = [];
  for await (const each of partsOfFile(answer, format)) parts.push(new Blob([each as BlobPart]));
  return new Blob(parts);
}
