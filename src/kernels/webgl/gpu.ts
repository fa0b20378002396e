import { foldedShape, matrixShape, type Layout, type Size } from './layout';
import { TexturePool } from './pool';
import { Program, type Defines, type Uniforms } from './program';
import { attachLayers, type Texture, type TextureShape } from './texture';

/** A fragment shader, which runs once for each texel of its output. */
export interface Kernel {
  source: string;
  defines?: Defines;
  uniforms: Uniforms;
}

/** One device's textures and programs, and the draw call that joins them. */
export class Gpu {
  readonly pool: TexturePool;
  /** log₂ of the width at which tables and orders wrap. */
  readonly foldBits: number;
  private readonly maxTextureSize: number;
  private readonly programs = new Map<string, Map<string, Program>>();
  private readonly multipleTargets: WebGLFramebuffer;
  private readonly noVertices: WebGLVertexArrayObject;
  private disposed = false;

  constructor(readonly gl: WebGL2RenderingContext) {
    this.pool = new TexturePool(gl);
    this.maxTextureSize = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    this.foldBits = 31 - Math.clz32(this.maxTextureSize);
    this.multipleTargets = gl.createFramebuffer();
    this.noVertices = gl.createVertexArray();
  }

  /** Some phones allow a fragment fewer than the 512 bits of a stacked block, and would then draw nothing. */
  canDrawBlocks(): boolean {
    const { gl } = this;
    const probe = this.allocate('stacked', { rows: 1, columns: 1 });
    probe.bindAsTarget();
    const status = gl.checkFramebufferStatus(gl.FRAMEBUFFER);
    this.pool.delete(probe);
    return status === gl.FRAMEBUFFER_COMPLETE;
  }

  allocate(layout: Layout, size: Size): Texture {
    return this.acquire(matrixShape(layout, size), size);
  }

  allocateFolded(format: TextureShape['format'], texels: number, size: Size): Texture {
    return this.acquire(foldedShape(format, texels, this.foldBits), size);
  }

  draw(layout: Layout, size: Size, kernel: Kernel): Texture {
    const target = this.allocate(layout, size);
    this.run([target], size, kernel);
    return target;
  }

  /** One draw with several plain outputs. */
  drawSeveral(count: number, size: Size, kernel: Kernel): Texture[] {
    const targets = Array.from({ length: count }, () => this.allocate('plain', size));
    this.run(targets, size, kernel);
    return targets;
  }

  dispose(): void {
    this.disposed = true;
    // A program in use would outlive its deletion.
    this.gl.useProgram(null);
    for (const variants of this.programs.values()) for (const program of variants.values()) program.delete();
    this.programs.clear();
    this.gl.deleteFramebuffer(this.multipleTargets);
    this.gl.deleteVertexArray(this.noVertices);
    this.pool.dispose();
  }

  private acquire(shape: TextureShape, { rows, columns }: Size): Texture {
    if (this.disposed) throw new Error('The WebGL device was used after it was disposed.');
    if (Math.max(shape.width, shape.height) > this.maxTextureSize) {
      throw new Error(`A ${rows} × ${columns} matrix does not fit this GPU's texture limit of ${this.maxTextureSize}.`);
    }
    return this.pool.acquire(shape);
  }

  /** Sets all the state it relies on, since TensorFlow.js and other devices draw in the same context. */
  private run(targets: Texture[], { rows, columns }: Size, kernel: Kernel): void {
    const { gl } = this;
    const { width, height } = targets[0].shape;
    this.programFor(kernel).use({ rows, columns, ...kernel.uniforms });
    if (targets.length === 1) {
      targets[0].bindAsTarget();
    } else {
      gl.bindFramebuffer(gl.FRAMEBUFFER, this.multipleTargets);
      attachLayers(
        gl,
        targets.map((target) => [target, 0]),
      );
    }
    gl.viewport(0, 0, width, height);
    gl.scissor(0, 0, width, height);
    gl.bindVertexArray(this.noVertices);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  private programFor({ source, defines = {} }: Kernel): Program {
    let variants = this.programs.get(source);
    if (!variants) this.programs.set(source, (variants = new Map()));
    const variant = JSON.stringify(defines);
    let program = variants.get(variant);
    if (!program) variants.set(variant, (program = new Program(this.gl, source, defines)));
    return program;
  }
}
