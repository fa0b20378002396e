import { writeNpy } from '../data/formats/npy';
import { applySaved } from '../runner/apply';
import { featuresOf } from '../runner/report';
import type { SavedRun } from '../runner/saved';
import { loadData } from './load-data';

export type FeatureFormat = 'npy' | 'csv';

/** The top layer's probabilities for every row of a run's data, in order. */
export async function exportFeatures(
  saved: SavedRun,
  format: FeatureFormat,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const run = await applySaved(saved, await loadData(saved.data!), 'train');
  try {
    const features = await featuresOf(run, (share) => void onProgress(share));
    if (format === 'npy') return new Blob([writeNpy(features) as BlobPart]);
    const { featureTable } = await import('../runner/tables');
    return new Blob(featureTable(features, run.train.labels, run.profile.classNames));
  } finally {
    run.dispose();
  }
}
