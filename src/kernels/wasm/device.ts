import * as tf from '@tensorflow/tfjs-core';
import type {
  Activation,
  Device,
  Direction,
  Distribution,
  LayerActivation,
  Learnable,
  Offsets,
  Polynomial,
  StepRule,
  TableValues,
  Window,
} from '../device';
import { isBinary, tidy, unitsOf, type Matrix } from '../matrix';
import { Block, Heap, HeapMatrix, strideOf } from './heap';
import { ACTIVATION_CODES, DISTRIBUTION_CODES, instantiateKernels, type Kernels } from './kernels';
import { Products, type HeapTerm } from './products';
import { startTensorFlow } from './tensorflow';

type HeapTable = Block & Omit<TableValues, 'values'> & { valueBytes: number };
type HeapOrder = Block & { length: number };

class WasmDevice implements Device {
  readonly backend = 'wasm';
  readonly heap: Heap;
  private readonly products: Products;
  private readonly ownBlocks: number;

  constructor(private readonly kernels: Kernels) {
    this.heap = new Heap(kernels.memory, kernels.heapStart());
    this.products = new Products(kernels, this.heap);
    this.ownBlocks = this.heap.blocksInUse;
  }

  upload(rows: number, columns: number, values: Float32Array): HeapMatrix {
    const out = new HeapMatrix(this, rows, columns, isBinary(values));
    for (let row = 0; row < rows; row++) {
      this.heap.floats.set(values.subarray(row * columns, (row + 1) * columns), out.index(row));
    }
    return out;
  }

  async read(matrix: HeapMatrix, window?: Partial<Window>): Promise<Float32Array> {
    return matrix.values(window);
  }

  table({ values, ...shape }: TableValues): HeapTable {
    return Object.assign(this.store(values), shape, { valueBytes: values.BYTES_PER_ELEMENT });
  }

  order(rows: Int32Array): HeapOrder {
    return Object.assign(this.store(new Float32Array(rows)), { length: rows.length });
  }

  gather(table: HeapTable, order: HeapOrder, start: number, count: number, key?: number): HeapMatrix {
    const { columns, valueBytes } = table;
    const out = new HeapMatrix(this, count, columns, table.binary || key !== undefined);
    for (let row = 0; row < count; row++) {
      const source = table.address + this.heap.floats[order.address / 4 + start + row] * columns * valueBytes;
      if (valueBytes === 1) this.kernels.scaleBytes(source, out.rowAddress(row), columns);
      else this.kernels.copyScaled(source, 0, out.rowAddress(row), 0, 1, columns, 1);
    }
    return key === undefined || table.binary ? out : this.sample(out, 'bernoulli', key, out);
  }

  layer(
    input: HeapMatrix,
    parameters: HeapMatrix,
    direction: Direction,
    activation: LayerActivation,
    out: HeapMatrix = new HeapMatrix(this, input.rows, unitsOf(parameters, direction)),
  ): HeapMatrix {
    this.products.layer(input, parameters, direction, !activation.withoutBias, out);
    if (activation.plus) this.combine(out, activation.plus as HeapMatrix, { x: 1, y: 1 }, out);
    return this.activate(out, activation, out);
  }

  product(a: HeapMatrix, b: HeapMatrix): HeapMatrix {
    const out = new HeapMatrix(this, a.rows, b.columns);
    this.products.layer(a, b, 'up', false, out);
    return out;
  }

  activate(
    x: HeapMatrix,
    { kind, beta = 1, base }: Activation,
    out: HeapMatrix = new HeapMatrix(this, x.rows, x.columns),
  ): HeapMatrix {
    const code = ACTIVATION_CODES[kind];
    const baseAddress = (base as HeapMatrix | undefined)?.address ?? 0;
    for (let row = 0; row < x.rows; row++) {
      const rowBeta = typeof beta === 'number' ? beta : this.heap.floats[(beta as HeapMatrix).index(row)];
      this.kernels.activate(x.rowAddress(row), out.rowAddress(row), x.columns, code, rowBeta, baseAddress);
    }
    return out;
  }

  combine(
    x: HeapMatrix,
    y: HeapMatrix,
    { one = 0, x: byX = 0, y: byY = 0, xy = 0, xyy = 0 }: Polynomial,
    out: HeapMatrix = new HeapMatrix(this, x.rows, x.columns),
  ): HeapMatrix {
    for (let row = 0; row < x.rows; row += y.rows) {
      this.kernels.combine(
        x.rowAddress(row),
        y.address,
        out.rowAddress(row),
        y.rows * x.stride,
        one,
        byX,
        byY,
        xy,
        xyy,
      );
    }
    return out;
  }

  columnMeans(x: HeapMatrix, activation: Activation): HeapMatrix {
    const out = new HeapMatrix(this, 1, x.columns).clear();
    this.kernels.sumColumns(x.address, x.stride, x.rows, x.columns, 1 / x.rows, out.address);
    return this.activate(out, activation, out);
  }

  rowDots(x: HeapMatrix, y: HeapMatrix, plus?: HeapMatrix): HeapMatrix {
    const out = new HeapMatrix(this, x.rows, 1);
    const { floats } = this.heap;
    for (let row = 0; row < x.rows; row++) {
      const dot = this.kernels.dot(x.rowAddress(row), y.broadcastRow(row), x.columns);
      floats[out.index(row)] = plus ? floats[plus.index(row)] + dot : dot;
    }
    return out;
  }

  softplusSums(x: HeapMatrix, beta: number): HeapMatrix {
    const out = new HeapMatrix(this, x.rows, 1);
    for (let row = 0; row < x.rows; row++) {
      this.heap.floats[out.index(row)] = this.kernels.softplusSums(x.rowAddress(row), x.columns, beta);
    }
    return out;
  }

  softmax(x: HeapMatrix): HeapMatrix {
    const out = new HeapMatrix(this, x.rows, x.columns);
    for (let row = 0; row < x.rows; row++) this.kernels.softmax(x.rowAddress(row), out.rowAddress(row), x.columns);
    return out;
  }

  shiftRows(x: HeapMatrix, by: number | HeapMatrix, first = 0): HeapMatrix {
    const out = new HeapMatrix(this, x.rows - first, x.columns, x.binary);
    const { floats } = this.heap;
    for (let row = first; row < x.rows; row++) {
      const source = row + (typeof by === 'number' ? by : Math.round(floats[by.index(row)]));
      if (source >= 0 && source < x.rows)
        floats.copyWithin(out.index(row - first), x.index(source), x.index(source + 1));
      else out.clear(row - first, 1);
    }
    return out;
  }

  pairScores(x: HeapMatrix, parameters: HeapMatrix): HeapMatrix {
    const out = new HeapMatrix(this, x.rows, parameters.rows - 1);
    const { address, stride } = parameters;
    const room = this.heap.take(x.stride);
    for (let row = 0; row < x.rows; row++) {
      this.kernels.pairScores(x.rowAddress(row), x.columns, address, stride, out.columns, room, out.rowAddress(row));
    }
    this.heap.giveBack(room, x.stride);
    return out;
  }

  pairSlopes(x: HeapMatrix, parameters: HeapMatrix, weights: HeapMatrix, of: 'x' | 'parameters'): HeapMatrix {
    const [own, others] = of === 'x' ? [x, parameters] : [parameters, x];
    // The weights of a row of x lie along a row, and those of a row of U down a column.
    const [rows, count] = of === 'x' ? [weights.rows, weights.columns] : [weights.columns, weights.rows];
    const [perRow, perOther] = of === 'x' ? [weights.stride, 4] : [4, weights.stride];
    const out = new HeapMatrix(this, own.rows, own.columns).clear(rows);
    for (let row = 0; row < rows; row++) {
      // prettier-ignore
      const total = this.kernels.pairSlopes(
        own.rowAddress(row), x.columns, others.address, others.stride,
        weights.address + row * perRow, perOther, count, out.rowAddress(row),
      );
      if (of === 'parameters') this.heap.floats[out.index(row, x.columns)] = total;
    }
    return out;
  }

  sample(
    x: HeapMatrix,
    distribution: Distribution,
    key: number,
    out: HeapMatrix = new HeapMatrix(this, x.rows, x.columns, distribution === 'bernoulli'),
  ): HeapMatrix {
    const code = DISTRIBUTION_CODES[distribution];
    for (let row = 0; row < x.rows; row++) {
      this.kernels.sample(x.rowAddress(row), out.rowAddress(row), x.columns, code, key, row * x.columns);
    }
    return out;
  }

  sampleLayer(
    input: HeapMatrix,
    parameters: HeapMatrix,
    direction: Direction,
    activation: LayerActivation,
    distribution: Distribution,
    key: number,
  ): HeapMatrix {
    const out = new HeapMatrix(this, input.rows, unitsOf(parameters, direction), distribution === 'bernoulli');
    return this.sample(this.layer(input, parameters, direction, activation, out), distribution, key, out);
  }

  sampleCounts(probabilities: HeapMatrix, totals: HeapMatrix, key: number): HeapMatrix {
    const { rows, columns } = probabilities;
    const out = new HeapMatrix(this, rows, columns);
    const sums = this.heap.take(strideOf(columns));
    for (let row = 0; row < rows; row++) {
      const total = Math.round(this.heap.floats[totals.index(row)]);
      this.kernels.sampleCounts(
        probabilities.rowAddress(row),
        out.rowAddress(row),
        sums,
        columns,
        total,
        key,
        row,
        rows,
      );
    }
    this.heap.giveBack(sums, strideOf(columns));
    return out;
  }

  statistics(
    terms: HeapTerm[],
    out: HeapMatrix = new HeapMatrix(this, terms[0].v.columns + 1, terms[0].h.columns + 1),
  ): HeapMatrix {
    this.products.statistics(terms, out);
    return out;
  }

  step(from: Learnable, direction: HeapMatrix | HeapTerm[], rule: StepRule, offsets?: Offsets): Learnable {
    const before = [from.parameters, ...from.moments] as HeapMatrix[];
    const { rows, columns, stride } = before[0];
    const after = before.map(() => new HeapMatrix(this, rows, columns));
    // The statistics are overwritten by the new parameters, which keeps one matrix less in the cache.
    const along = Array.isArray(direction) ? this.statistics(direction, after[0]) : direction;
    tidy(() => {
      const room = new HeapMatrix(this, 4, columns).clear();
      const mu = offsets && ((offsets.visible as HeapMatrix | undefined) ?? new HeapMatrix(this, 1, rows).clear());
      const [decays, lambda, ofC, forC] = [0, 1, 2, 3].map((row) => room.rowAddress(row));
      const { floats } = this.heap;
      const [c, hidden] = [after[0].index(rows - 1), columns - 1];
      const copyHidden = (to: number, from: number) => floats.copyWithin(to / 4, from, from + hidden);
      if (offsets?.hidden) copyHidden(lambda, (offsets.hidden as HeapMatrix).index(0));
      copyHidden(ofC, along.index(rows - 1));
      const stepRows = (first: number, count: number, decay: number, mu?: HeapMatrix) => {
        floats.fill(decay, decays / 4, decays / 4 + hidden);
        const at = (matrix?: HeapMatrix) => matrix?.rowAddress(first) ?? 0;
        // prettier-ignore
        this.kernels.step(
          count, columns, stride, at(along), decays, at(mu), lambda, ofC, forC,
          at(before[0]), at(before[1]), at(before[2]), at(after[0]), at(after[1]), at(after[2]),
          rule.mKeep, rule.mGain, rule.sKeep, 1 - rule.sKeep, rule.sScale, rule.epsilon, rule.alongM, rule.alongG,
        );
      };
      stepRows(0, rows - 1, rule.decay, mu);
      stepRows(rows - 1, 1, 0);
      if (mu) for (let j = 0; j < hidden; j++) floats[c + j] += floats[forC / 4 + j];
    });
    return { parameters: after[0], moments: after.slice(1) };
  }

  compute: Device['compute'] = (inputs, formula) => {
    void tf.setBackend('wasm');
    let outputs: Matrix[] = [];
    tf.tidy(() => {
      const tensors = inputs.map((input) => tf.tensor2d((input as HeapMatrix).values(), [input.rows, input.columns]));
      outputs = formula(...(tensors as { [I in keyof typeof inputs]: tf.Tensor2D })).map((tensor) =>
        this.upload(...tensor.shape, new Float32Array(tensor.dataSync())),
      );
    });
    return outputs as never;
  };

  async rehearse(): Promise<void> {}

  async finish(): Promise<void> {}

  memory() {
    return { resources: this.heap.blocksInUse - this.ownBlocks, bytes: this.heap.bytes.length };
  }

  dispose(): void {}

  private store(values: Uint8Array | Float32Array): Block {
    const block = new Block(this, values.byteLength);
    this.heap.bytes.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), block.address);
    return block;
  }
}

export async function createWasmDevice(): Promise<Device> {
  await startTensorFlow();
  return new WasmDevice(instantiateKernels());
}
