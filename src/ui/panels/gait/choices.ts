// What the gait panels look at together: a cell of the table, and a frame of a walk.

import { useEffect } from 'react';
import {
  classifiersOf,
  featuresOf,
  type Classifier,
  type Features,
  type GaitSettings,
} from '../../../models/gait/options';
import { focus, setControl } from '../../../state/focus';
import { useControl, useLive, useView } from '../../hooks';

const FIRST_FRAME = 24;
const FRAME_MS = 80;

export function useCell() {
  const settings = useLive(({ tuning }) => tuning.settings as GaitSettings);
  const [rows, columns] = [featuresOf(settings), classifiersOf(settings)];
  // PCA is the first row to fill.
  const [features, setFeatures] = useControl<Features>('gaitFeatures', 'pca');
  const [classifier, setClassifier] = useControl<Classifier>('gaitClassifier', 'svm');
  return {
    rows,
    columns,
    features: rows.includes(features) ? features : rows[0],
    classifier: columns.includes(classifier) ? classifier : columns[0],
    choose(features: Features, classifier: Classifier) {
      setFeatures(features);
      setClassifier(classifier);
    },
  };
}

export const showWalk = (walk: number) => setControl('gaitWalk', walk);

/** The film rolls while the run plays, until the user takes it over. */
export function useFrame(pixel?: number) {
  const [walk] = useControl('gaitWalk', 0);
  const [frame, setFrame] = useControl('gaitFrame', FIRST_FRAME);
  const [rolling, roll] = useControl(
    'gaitRolling',
    useLive(({ status }) => status.playing),
  );
  useEffect(() => {
    if (!rolling) return;
    const next = () => setControl('gaitFrame', Number(focus.getState().controls.gaitFrame ?? FIRST_FRAME) + 1);
    const timer = setInterval(next, FRAME_MS);
    return () => clearInterval(timer);
  }, [rolling]);
  const view = useView('gaitFrame', { walk, frame, pixel });
  return view && { ...view, rolling, roll, setFrame };
}

export type FrameOnShow = NonNullable<ReturnType<typeof useFrame>>;
