// The types of `import … from 'rbm-lab'`. The package ships this file as it is, so it imports nothing; index.ts is checked
// against it.

export type Settings = Record<string, number | string | boolean>;
export type Metrics = Record<string, number>;

/** A column that tells rows apart, such as their ids, lines or file names. */
export interface Origin {
  name: string;
  cells: (string | number | boolean)[];
}

export interface Examples {
  rows: number;
  /** Row by row, in the data's own units, with NaN for a missing cell. */
  values: Uint8Array | Float32Array;
  /** For each row, an index into `classNames`. */
  labels?: Int32Array;
  /** For each row, its subject. No split puts one on both sides. */
  groups?: Int32Array;
  origins?: Origin[];
}

export interface Data extends Examples {
  columns: number;
  columnNames?: string[];
  classNames?: string[];
  /** Present when each row is a grey picture. */
  image?: { height: number; width: number };
  /** Measured on, and not learnt from. Without it a fifth of the rows is held out. */
  test?: Examples;
}

/** As the command line's flags of these names. What is left out is guessed. */
export interface ReadOptions {
  array?: string;
  labels?: string;
  encoding?: string;
  sheet?: string;
  header?: boolean;
  delimiter?: 'comma' | 'semicolon' | 'tab' | 'bar' | 'colons' | 'wide-comma' | 'space';
  decimal?: 'point' | 'comma';
  labelColumns?: string[];
  featureColumns?: string[];
  categoryColumns?: string[];
  ignoredColumns?: string[];
  missing?: string[];
  skipUnlabelled?: boolean;
  ratings?: boolean;
  bits?: boolean;
  transpose?: boolean;
  image?: { height: number; width: number } | false;
}

export interface Watch {
  /** Hears the share done, from 0 to 1. */
  onProgress?(share: number): void | Promise<void>;
  /** Hears what the command line would print on standard error. */
  onNote?(text: string): void;
  /** Once it is aborted, the call rejects with its reason. */
  signal?: AbortSignal;
}

/** An answer, or a slice of its rows. */
export interface Table {
  rows: number;
  columns: number;
  values: Float32Array;
  /** Of the columns. */
  names: string[];
  /** For each row of the whole answer: where it came from, `heldOut` and `label`, as far as those are known. */
  about: Origin[];
}

export interface Slice extends Table {
  /** Where it begins among the `total` rows. */
  first: number;
  total: number;
}

export interface SampleOptions {
  n: number;
  /** What the model was trained on. Without it no chain can start at an example. */
  data?: Data;
  means?: boolean;
  label?: string;
  from?: 'noise' | 'chains' | 'data';
  sweeps?: number;
  seed?: number;
}

export interface RowOptions {
  /** Of data with a test part. By default the other. */
  part?: 'train' | 'test';
}

export interface FillOptions extends RowOptions {
  sweeps?: number;
  seed?: number;
}

export type Question =
  | ({ asked: 'sample' } & SampleOptions)
  | ({ asked: 'transform' | 'fill' | 'predict' | 'score'; data: Data } & FillOptions);

export interface EvaluateOptions {
  /** The rows that were not learnt from (the default), the others, or all. */
  part?: 'test' | 'train' | 'all';
  likelihood?: 'exact' | 'ais';
  /** The data's file name, by which a model file of 0.1.0 knows its own. */
  name?: string;
}

/** It never changes, and holds nothing that must be freed. */
export interface Model {
  /** Such as `rbm`. */
  readonly id: string;
  readonly settings: Settings;
  /** The model file (.npz). */
  save(): Uint8Array;
  evaluate(data: Data, options?: EvaluateOptions & Watch): Promise<Metrics>;
  sample(options: SampleOptions & Watch): Promise<Table>;
  fill(data: Data, options?: FillOptions & Watch): Promise<Table>;
  predict(data: Data, options?: RowOptions & Watch): Promise<Table>;
  score(data: Data, options?: RowOptions & Watch): Promise<Table>;
  transform(data: Data, options?: RowOptions & Watch): Promise<Table>;
  /** Any of those five, a slice at a time. */
  stream(question: Question, watch?: Watch): AsyncGenerator<Slice>;
}

export interface TrainOptions {
  data: Data;
  /** By default `rbm`, or that of `resume`. */
  model?: string;
  settings?: Settings;
  /** Goes on from this, up to `settings.epochs` in all. */
  resume?: Model;
  /** What the model file calls the data: a built-in set's id, or a file's name. */
  name?: string;
  likelihood?: 'exact' | 'ais';
}

/** A run that can be stopped, saved, and carried on. */
export interface Training {
  readonly updates: number;
  /** Trains to the end, or until it is aborted. */
  run(watch?: Watch): Promise<void>;
  /** As it stands. */
  model(): Promise<Model>;
  /** On the held-out rows. */
  metrics(watch?: Watch): Promise<Metrics>;
  /** Frees its memory. */
  close(): void;
}

/** Tables, arrays, zips or pictures. A `path` has `/` between folders, which name the classes of pictures. */
export function readData(
  files: { path: string; bytes: Uint8Array }[],
  options?: ReadOptions & Pick<Watch, 'onNote'>,
): Promise<Data>;

/** `read` is asked for files under the package's dist/, by those sets that are not made by a formula. */
export function builtInData(id: string, read?: (path: string) => Promise<Uint8Array>): Promise<Data>;

/** `name` stands in the message, if the bytes are no model file. */
export function openModel(bytes: Uint8Array, name?: string): Model;

export function startTraining(options: TrainOptions & Watch): Promise<Training>;

/** `startTraining`, to the end. */
export function train(options: TrainOptions & Watch): Promise<{ model: Model; metrics: Metrics }>;
