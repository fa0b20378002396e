import type { Tensor2D } from '@tensorflow/tfjs-core';
import type {
  Activation,
  Device,
  Direction,
  Distribution,
  LayerActivation,
  Learnable,
  Order,
  Polynomial,
  StepRule,
  Table,
  TableValues,
  Term,
  Window,
} from '../device';
import { tidy, type Matrix, type Resource } from '../matrix';
import { sharedContext } from './context';
import { Gpu, type Kernel } from './gpu';
import { padRows, type Layout, type Size } from './layout';
import type { Defines, Uniforms } from './program';
import { readFloats, waitForGpu } from './readback';
import { WebglMatrix, WebglOrder, WebglTable, type Owner } from './resources';
import { ACTIVATE, COMBINE, LAYER, SOFTPLUS_SUMS } from './shaders/layer';
import { STATISTICS, STEP } from './shaders/learning';
import { GATHER_BITS, GATHER_FLOATS, SAMPLE_BITS, SAMPLE_COUNTS, SAMPLE_FLOATS } from './shaders/sampling';
import { runStockOps, stockOpsBytes, stopStockOps } from './stock-ops';
import type { Texture } from './texture';

const FIRST_ANSWER_MS = 10_000;

class WebglDevice implements Owner {
  readonly backend = 'webgl';
  readonly resources = new Set<Resource>();

  constructor(readonly gpu: Gpu) {}

  upload(rows: number, columns: number, values: Float32Array): Matrix {
    const size = { rows, columns };
    const padded = padRows(values, size);
    const texture = this.gpu.allocate('plain', size);
    texture.write(padded);
    return new WebglMatrix(this, size, texture);
  }

  async read(matrix: Matrix, wanted?: Partial<Window>): Promise<Float32Array> {
    const window = matrix.windowOf(wanted);
    return this.own(matrix).withFlatCopy((flat) => readFloats(this.gpu.gl, flat, window.rows * window.columns), window);
  }

  table(values: TableValues): Table {
    return new WebglTable(this, values);
  }

  order(rows: Int32Array): Order {
    return new WebglOrder(this, rows);
  }

  gather(table: Table, order: Order, start: number, count: number, key?: number): Matrix {
    const size = { rows: count, columns: table.columns };
    const uniforms = {
      table: this.own<WebglTable>(table).texture,
      order: this.own<WebglOrder>(order).texture,
      foldBits: this.gpu.foldBits,
      start,
      key: key ?? 0,
    };
    return table.binary || key !== undefined
      ? this.draw('bits', size, { source: GATHER_BITS, uniforms })
      : this.draw('plain', size, { source: GATHER_FLOATS, uniforms });
  }

  layer(input: Matrix, parameters: Matrix, direction: Direction, activation: LayerActivation): Matrix {
    const down = direction === 'down';
    const size = { rows: input.rows, columns: (down ? parameters.rows : parameters.columns) - 1 };
    const settings = this.activationSettings(activation);
    // Bits carry their column of ones with them.
    const asBits = input.binary && !activation.withoutBias;
    const uniforms = {
      ...settings.uniforms,
      x: asBits ? this.own(input).stored : this.floats(input),
      inputs: input.columns,
      parameters: this.floats(parameters),
    };
    const defines = { ...settings.defines, BINARY: asBits, DOWN: down, BIAS: !activation.withoutBias };
    return this.draw('stacked', size, { source: LAYER, defines, uniforms });
  }

  activate(x: Matrix, activation: Activation): Matrix {
    const { defines, uniforms } = this.activationSettings(activation);
    return this.draw('plain', x, { source: ACTIVATE, defines, uniforms: { ...uniforms, x: this.floats(x) } });
  }

  combine(x: Matrix, y: Matrix, { one = 0, x: byX = 0, y: byY = 0, xy = 0, xyy = 0 }: Polynomial): Matrix {
    const uniforms = { xs: this.floats(x), ys: this.floats(y), one, byX, byY, xy, xyy };
    return this.draw('plain', x, { source: COMBINE, uniforms });
  }

  softplusSums(x: Matrix, beta: number): Matrix {
    const uniforms = { x: this.floats(x), inputs: x.columns, beta };
    return this.draw('plain', { rows: x.rows, columns: 1 }, { source: SOFTPLUS_SUMS, uniforms });
  }

  sample(x: Matrix, distribution: Distribution, key: number): Matrix {
    const uniforms = { x: this.floats(x), key };
    return distribution === 'bernoulli'
      ? this.draw('bits', x, { source: SAMPLE_BITS, uniforms })
      : this.draw('plain', x, {
          source: SAMPLE_FLOATS,
          defines: { RECTIFIED: distribution === 'rectified' },
          uniforms,
        });
  }

  sampleCounts(probabilities: Matrix, totals: Matrix, key: number): Matrix {
    const uniforms = { probabilities: this.floats(probabilities), totals: this.floats(totals), key };
    return this.draw('plain', probabilities, { source: SAMPLE_COUNTS, uniforms });
  }

  statistics(terms: Term[]): Matrix {
    if (terms.length < 1 || terms.length > 2) throw new Error(`A sum takes one or two terms, not ${terms.length}.`);
    const defines: Defines = {
      TERMS: terms.length,
      ONLY_UP: terms[0].only === 'up',
      ONLY_DOWN: terms[0].only === 'down',
    };
    const uniforms: Uniforms = {};
    terms.forEach(({ v, h, scale }, n) => {
      defines[`BINARY_${n}`] = v.binary;
      uniforms[`v${n}`] = this.own(v).stored;
      uniforms[`h${n}`] = this.floats(h);
      uniforms[`examples${n}`] = v.rows;
      uniforms[`scale${n}`] = scale;
    });
    const size = { rows: terms[0].v.columns + 1, columns: terms[0].h.columns + 1 };
    return this.draw('stacked', size, { source: STATISTICS, defines, uniforms });
  }

  step(from: Learnable, direction: Matrix | Term[], rule: StepRule): Learnable {
    const [theta, oldM, oldS] = [from.parameters, ...from.moments].map((matrix) => this.floats(matrix));
    const textures = tidy(() => {
      const whole = this.wholeDirection(direction);
      // 1 − sKeep would lose four digits in float32.
      const coefficients = { ...rule, sGain: 1 - rule.sKeep };
      return this.gpu.drawSeveral(1 + from.moments.length, from.parameters, {
        source: STEP,
        defines: { MOMENTS: from.moments.length, HAS_DIRECTION: !!whole },
        uniforms: { ...coefficients, parameters: theta, oldM, oldS, direction: whole && this.floats(whole) },
      });
    });
    const [parameters, ...moments] = textures.map((texture) => new WebglMatrix(this, from.parameters, texture));
    return { parameters, moments };
  }

  compute<const Inputs extends readonly Matrix[], const Outputs extends readonly Tensor2D[]>(
    inputs: Inputs,
    formula: (...tensors: { [I in keyof Inputs]: Tensor2D }) => Outputs,
  ): { -readonly [O in keyof Outputs]: Matrix } {
    return runStockOps(
      this.gpu,
      inputs.map((input) => this.own(input)),
      (...tensors) => formula(...(tensors as { [I in keyof Inputs]: Tensor2D })),
      (size, texture) => new WebglMatrix(this, size, texture),
    ) as { -readonly [O in keyof Outputs]: Matrix };
  }

  finish(): Promise<void> {
    return waitForGpu(this.gpu.gl);
  }

  memory(): { resources: number; bytes: number } {
    return { resources: this.resources.size, bytes: this.gpu.pool.bytes + stockOpsBytes(this.gpu.gl) };
  }

  dispose(): void {
    this.resources.clear();
    this.gpu.dispose();
    stopStockOps(this.gpu.gl);
  }

  /** A freed matrix would otherwise show whatever its texture was reused for. */
  private own<Own extends Resource = WebglMatrix>(resource: Resource): Own {
    if (!this.resources.has(resource)) throw new Error('A resource was used after it was freed, or on another device.');
    return resource as Own;
  }

  private floats(matrix: Matrix): Texture {
    return this.own(matrix).floats();
  }

  private draw(layout: Layout, size: Size, kernel: Kernel): Matrix {
    return new WebglMatrix(this, size, this.gpu.draw(layout, size, kernel));
  }

  /** The statistics take a draw of their own: their four outputs would leave none for the moments. */
  private wholeDirection(direction: Matrix | Term[]): Matrix | undefined {
    if (!Array.isArray(direction)) return direction;
    return direction.length > 0 ? this.statistics(direction) : undefined;
  }

  private activationSettings({ kind, beta = 1, base }: Activation): Omit<Kernel, 'source'> {
    const perRow = typeof beta !== 'number';
    return {
      defines: { SIGMOID: kind === 'sigmoid', RELU: kind === 'relu', BETA_PER_ROW: perRow, HAS_BASE: !!base },
      uniforms: { ...(perRow ? { betaOfRow: this.floats(beta) } : { beta }), base: base && this.floats(base) },
    };
  }
}

/** Rejects without WebGL2 or float32 rendering, or when the browser never reports finished work. */
export async function createWebglDevice(): Promise<Device> {
  const gl = sharedContext();
  if (!gl) throw new Error('WebGL2 with float32 rendering is not available.');
  await waitForGpu(gl, FIRST_ANSWER_MS);
  const gpu = new Gpu(gl);
  if (gpu.canDrawBlocks()) return new WebglDevice(gpu);
  gpu.dispose();
  throw new Error('Rendering to four float32 targets at once is not available.');
}
