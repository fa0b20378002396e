import type { Device, Window } from '../device';
import { Matrix, Resource } from '../matrix';
import type { Threads } from './threads';

const PAGE_BYTES = 65_536;
const LINE_BYTES = 64;
/** The kernels read whole vectors and panels, so a little past the last value. */
const SLACK_BYTES = 256;

/** Up to this many values are copied faster one by one than through a view. */
const NARROW = 32;

export const roundUp = (value: number, step: number) => Math.ceil(value / step) * step;

/** Whole cache lines a row. */
export const strideOf = (columns: number) => roundUp(columns * 4, LINE_BYTES);

/** Training asks for the same few sizes again and again, so freed blocks are kept by size and never merged. */
export class Heap {
  floats: Float32Array;
  bytes: Uint8Array;
  blocksInUse = 0;
  private top: number;
  private readonly spare = new Map<number, number[]>();

  constructor(
    private readonly memory: WebAssembly.Memory,
    start: number,
  ) {
    this.top = roundUp(start, LINE_BYTES);
    this.floats = new Float32Array(memory.buffer);
    this.bytes = new Uint8Array(memory.buffer);
  }

  /** May replace `floats` and `bytes`. */
  take(size: number): number {
    const address = this.spare.get(size)?.pop() ?? this.extend(size);
    this.blocksInUse++;
    return address;
  }

  giveBack(address: number, size: number): void {
    this.blocksInUse--;
    const blocks = this.spare.get(size);
    if (blocks) blocks.push(address);
    else this.spare.set(size, [address]);
  }

  private extend(size: number): number {
    const address = this.top;
    const top = roundUp(address + size, LINE_BYTES);
    const missing = top + SLACK_BYTES - this.bytes.length;
    if (missing > 0) {
      this.memory.grow(Math.ceil(missing / PAGE_BYTES));
      this.floats = new Float32Array(this.memory.buffer);
      this.bytes = new Uint8Array(this.memory.buffer);
    }
    this.top = top;
    return address;
  }
}

export type HeapDevice = Device & { heap: Heap; threads: Threads };

export class Block extends Resource {
  readonly address: number;

  constructor(
    override readonly device: HeapDevice,
    private readonly size: number,
  ) {
    const address = device.heap.take(size);
    super(device);
    this.address = address;
  }

  protected free(): void {
    this.device.heap.giveBack(this.address, this.size);
  }
}

/** Row-major, with room for whole 4×4 blocks. */
const sizeOf = (rows: number, columns: number) => roundUp(rows, 4) * strideOf(columns);

export class HeapMatrix extends Matrix {
  readonly address: number;
  readonly stride: number;

  constructor(
    override readonly device: HeapDevice,
    rows: number,
    columns: number,
    binary = false,
  ) {
    const address = device.heap.take(sizeOf(rows, columns));
    super(device, rows, columns, binary);
    this.address = address;
    this.stride = strideOf(columns);
  }

  rowAddress(row: number): number {
    return this.address + row * this.stride;
  }

  /** The stride of a matrix that may be one row which stands for all. */
  get broadcastStride(): number {
    return this.rows > 1 ? this.stride : 0;
  }

  /** Sets whole rows to zero. */
  clear(first = 0, count = this.rows - first): this {
    this.device.heap.floats.fill(0, this.index(first), this.index(first + count));
    return this;
  }

  /** The position of a value in the heap's `floats`. */
  index(row: number, column = 0): number {
    return this.rowAddress(row) / 4 + column;
  }

  override values(window?: Partial<Window>): Float32Array {
    const { row: top, rows, column: left, columns } = this.windowOf(window);
    const { floats } = this.device.heap;
    const values = new Float32Array(rows * columns);
    for (let row = 0; row < rows; row++) {
      const first = this.index(top + row, left);
      if (columns > NARROW) values.set(floats.subarray(first, first + columns), row * columns);
      else for (let column = 0; column < columns; column++) values[row * columns + column] = floats[first + column];
    }
    return values;
  }

  protected free(): void {
    this.device.heap.giveBack(this.address, sizeOf(this.rows, this.columns));
  }
}

/** The kernels take a null address for an absent matrix. */
export const addressOf = (matrix?: Matrix) => (matrix as HeapMatrix | undefined)?.address ?? 0;
