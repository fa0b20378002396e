import * as tf from '@tensorflow/tfjs-core';
import { filled, readNow, tidy, within, type Matrix } from '../../kernels/matrix';
import { subkey } from '../../kernels/random';
import { Refusal } from '../../locales/message';
import { shareRight, taskOf } from '../../methods/classifiers/task';
import { pick, rowRange, stored, type Rows } from '../../methods/dense';
import type { Metrics, State, Tick, Trainer } from '../trainer';
import { extractorsOf, type GaitContext } from './extractors';
import { classifiersOf, featuresOf, type Features, type GaitSettings } from './options';
import { countOf, scheduleOf, variantsOf, type Chore } from './schedule';
import { accuracyIn, classify, NOT_YET, SCORE_COLUMNS, scoreColumn } from './scores';
import { resultViews } from './views/results';
import { walkViews } from './views/walk';

export { prepare } from './prepare';

const SLICE_ROWS = 256;

const read = (matrix: Matrix): Rows => ({ rows: matrix.rows, columns: matrix.columns, values: readNow(matrix) });
const firstColumns = (of: Rows, columns: number) =>
  pick(
    of,
    new Int32Array(of.rows).map((_, row) => row),
    columns,
  );
const withoutMoments = (state: State) =>
  Object.fromEntries(Object.entries(state).filter(([name]) => !name.includes('Of_')));

/**
 * Beside each extractor, the state has its features of the latest split's two parts and the training labels (`pcaTrain`,
 * `pcaTest`, `pcaLabels`, …), the `scores`, and `predicted`: a split's number, then the leading cell's answers on it.
 */
export function createTrainer(context: GaitContext): Trainer<GaitSettings, Chore> {
  const { device, prepared, data, settings, key } = context;
  const { all, splits, splitBy } = prepared;
  const classes = data.classNames?.length ?? 0;
  const extractors = extractorsOf(context);
  const schedule = scheduleOf(settings);
  const leading = { features: featuresOf(settings)[0], classifier: classifiersOf(settings)[0] };
  const labelsOf = (rows: Int32Array) => rows.map((row) => all.labels![row]);
  const asRow = (values: ArrayLike<number>) => device.upload(1, values.length, Float32Array.from(values));

  function extract(state: State, features: Features, rows: Int32Array): Matrix {
    const images = pick(all, rows);
    const slices = Array.from({ length: Math.ceil(rows.length / SLICE_ROWS) }, (_, i) => {
      const slice = stored(rowRange(images, i * SLICE_ROWS, SLICE_ROWS));
      return within(() => featuresBy(features, state, device.upload(slice.rows, slice.columns, slice.values)));
    });
    return device.compute(slices, (...parts) => [tf.concat(parts)])[0];
  }

  function featuresBy(features: Features, state: State, images: Matrix): Matrix {
    const found = extractors[features].apply(state, images);
    if (!found) throw new Refusal('gait.untrained');
    return found;
  }

  function predict(
    state: State,
    { features, classifier, variant }: Omit<Chore & { kind: 'score' }, 'kind' | 'split'>,
    test: Matrix,
  ) {
    const chosen = variantsOf(settings, classifier)[variant];
    const [known, unknown] = [state[`${features}Train`], test].map((part) =>
      firstColumns(read(part), countOf(part.columns, chosen)),
    );
    const task = taskOf(known, Int32Array.from(readNow(state[`${features}Labels`])), classes, unknown);
    return classify(task, classifier, chosen.parameter, device, subkey(key, -1));
  }

  function work(state: State, chore: Chore, tick: Tick<GaitSettings>): State {
    const { split, features } = chore;
    const extractor = extractors[features];
    const { train, test } = splits[split];
    if (chore.kind === 'learn') {
      const begun = tick.update === 0 ? { ...state, ...extractor.start(split) } : state;
      return { ...begun, ...extractor.learn!(begun, split, tick) };
    }
    if (chore.kind === 'extract') {
      const fitted = extractor.learn ? withoutMoments(state) : { ...state, ...extractor.start(split) };
      if (!all.labels || test.length === 0) return fitted;
      return {
        ...fitted,
        [`${features}Train`]: extract(fitted, features, train),
        [`${features}Test`]: extract(fitted, features, test),
        [`${features}Labels`]: asRow(labelsOf(train)),
      };
    }
    if (!state[`${features}Test`]) return state;
    const predicted = predict(state, chore, state[`${features}Test`]);
    const scores = readNow(state.scores);
    const column = scoreColumn(features, chore.classifier, chore.variant);
    scores[split * SCORE_COLUMNS + column] = shareRight(predicted, labelsOf(test));
    const leads = column === scoreColumn(leading.features, leading.classifier);
    return {
      ...state,
      scores: device.upload(splits.length, SCORE_COLUMNS, scores),
      ...(leads && { predicted: asRow([split, ...predicted]) }),
    };
  }

  /** A saved model on new data, with the leading cell's classifier fitted again to the features that it kept. */
  function measureApplied(state: State): Metrics {
    if (!all.labels) return {};
    if (!state[`${leading.features}Train`]) throw new Refusal('gait.untrained');
    const features = extract(state, leading.features, splits[0].train);
    return { accuracy: shareRight(predict(state, { ...leading, variant: 0 }, features), all.labels) };
  }

  async function measure(state: State): Promise<Metrics> {
    if (splitBy === 'applied') return tidy(() => measureApplied(state));
    const scores = await device.read(state.scores);
    const cells = featuresOf(settings).flatMap((features) =>
      classifiersOf(settings).map((classifier) => ({
        features,
        classifier,
        ...accuracyIn(scores, scoreColumn(features, classifier)),
      })),
    );
    const others = cells.length > 1 ? cells.filter(({ splits }) => splits > 0) : [];
    return {
      ...(cells[0].splits > 0 && { accuracy: cells[0].mean, accuracyLow: cells[0].low, accuracyHigh: cells[0].high }),
      ...Object.fromEntries(others.map(({ features, classifier, mean }) => [`${features}+${classifier}`, mean])),
    };
  }

  return {
    start: () => ({ scores: filled(device, splits.length, SCORE_COLUMNS, NOT_YET) }),
    update(state, _, tick) {
      const stretch = schedule[tick.stage];
      const chore = stretch[Math.min(tick.update, stretch.length - 1)];
      // Data with a test part of its own has one split, however many were asked for.
      return { state: chore.split < splits.length ? work(state, chore, tick) : state, trace: chore };
    },
    features: (state, v) => featuresBy(leading.features, state, v),
    measure,
    views: { ...walkViews(context), ...resultViews(context) },
  };
}
