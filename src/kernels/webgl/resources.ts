import type { Device, Order, Table, TableValues } from '../device';
import { Matrix, Resource } from '../matrix';
import type { Gpu } from './gpu';
import { paddedTexels, padRows, type Size } from './layout';
import { EXPAND_BITS, TRANSPOSE } from './shaders/layout';
import type { Texture } from './texture';

export interface Owner extends Device {
  readonly gpu: Gpu;
  readonly resources: Set<Resource>;
}

/** Holds floats, or bits if it is binary. Its other forms are drawn when first needed and freed with it. */
export class WebglMatrix extends Matrix {
  private expanded?: Texture;
  private transposed?: Texture;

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
    return (this.expanded ??= this.owner.gpu.drawFloats(this, { source: EXPAND_BITS, uniforms: { x: this.stored } }));
  }

  transposedFloats(): Texture {
    return (this.transposed ??= this.owner.gpu.drawFloats(
      { rows: this.columns, columns: this.rows },
      { source: TRANSPOSE, uniforms: { x: this.floats() } },
    ));
  }

  protected free(): void {
    this.owner.resources.delete(this);
    for (const texture of [this.stored, this.expanded, this.transposed]) {
      if (texture) this.owner.gpu.pool.recycle(texture);
    }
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
    const format = padded instanceof Uint8Array ? 'bytes' : 'floats';
    super(owner, owner.gpu.allocateFolded(format, paddedTexels(table), table), padded);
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
