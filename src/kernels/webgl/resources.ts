import type { Device, Order, Table, TableValues } from '../device';
import { Matrix, Resource } from '../matrix';
import type { Gpu } from './gpu';
import { padRows, type Size } from './layout';
import { EXPAND_BITS, FLATTEN } from './shaders/layout';
import type { Texture } from './texture';

export interface Owner extends Device {
  readonly gpu: Gpu;
  readonly resources: Set<Resource>;
}

/** Holds floats, plain or stacked, or else bits, which are expanded to floats when that is first needed. */
export class WebglMatrix extends Matrix {
  private expanded?: Texture;

  constructor(
    private readonly owner: Owner,
    size: Size,
    readonly stored: Texture,
  ) {
    super(owner, size.rows, size.columns, stored.shape.format === 'bits');
    owner.resources.add(this);
  }

  floats(): Texture {
    if (!this.binary) return this.stored;
    return (this.expanded ??= this.owner.gpu.draw('plain', this, {
      source: EXPAND_BITS,
      uniforms: { x: this.stored },
    }));
  }

  /** Lends a flat copy, for reads that are queued before `read` returns. */
  withFlatCopy<T>(read: (flat: Texture) => T, window = this.windowOf()): T {
    const { gpu } = this.owner;
    const flat = gpu.draw('flat', window, {
      source: FLATTEN,
      uniforms: { x: this.floats(), top: window.row, left: window.column },
    });
    try {
      return read(flat);
    } finally {
      gpu.pool.recycle(flat);
    }
  }

  protected free(): void {
    const { gpu, resources } = this.owner;
    resources.delete(this);
    gpu.pool.recycle(this.stored);
    if (this.expanded) gpu.pool.recycle(this.expanded);
  }
}

abstract class FoldedResource extends Resource {
  constructor(
    private readonly owner: Owner,
    readonly texture: Texture,
    values: Float32Array | Uint8Array | Int32Array,
  ) {
    super(owner);
    owner.resources.add(this);
    texture.write(values);
  }

  protected free(): void {
    this.owner.resources.delete(this);
    this.owner.gpu.pool.delete(this.texture);
  }
}

export class WebglTable extends FoldedResource implements Table {
  readonly rows: number;
  readonly columns: number;
  readonly binary: boolean;

  constructor(owner: Owner, table: TableValues) {
    const padded = padRows(table.values, table);
    const format = padded instanceof Uint8Array ? 'bytes' : 'flat';
    super(owner, owner.gpu.allocateFolded(format, padded.length / 4, table), padded);
    this.rows = table.rows;
    this.columns = table.columns;
    this.binary = table.binary;
  }
}

export class WebglOrder extends FoldedResource implements Order {
  readonly length: number;

  constructor(owner: Owner, rows: Int32Array) {
    super(owner, owner.gpu.allocateFolded('indices', rows.length, { rows: rows.length, columns: 1 }), rows);
    this.length = rows.length;
  }
}
