import { bitsShape, floatsShape, foldedShape, type Size } from './layout';
import { TexturePool } from './pool';
import { Program, type Defines, type Uniforms } from './program';
import type { Texture, TextureShape } from './texture';

/** A fragment shader, which runs once for each texel of its output. */
export interface Kernel {
  source: string;
  defines?: Defines;
  uniforms: Uniforms;
}

/** The parameters and two moments. */
const MOST_TARGETS = 3;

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

  /** A texture for a matrix of this size, which the error names if it cannot fit. */
  allocate(shape: TextureShape, { rows, columns }: Size): Texture {
    if (this.disposed) throw new Error('The WebGL device was used after it was disposed.');
    if (Math.max(shape.width, shape.height) > this.maxTextureSize) {
      throw new Error(`A ${rows} × ${columns} matrix does not fit this GPU's texture limit of ${this.maxTextureSize}.`);
    }
    return this.pool.acquire(shape);
  }

  allocateFolded(format: TextureShape['format'], texels: number, size: Size): Texture {
    return this.allocate(foldedShape(format, texels, this.foldBits), size);
  }

  drawFloats(size: Size, kernel: Kernel): Texture {
    return this.drawSeveral(1, size, kernel)[0];
  }

  drawSeveral(count: number, size: Size, kernel: Kernel): Texture[] {
    return this.draw(count, floatsShape(size), size, kernel);
  }

  drawBits(size: Size, kernel: Kernel): Texture {
    return this.draw(1, bitsShape(size), size, kernel)[0];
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

  /** Sets all the state it relies on, since TensorFlow.js and other devices draw in the same context. */
  private draw(count: number, shape: TextureShape, size: Size, kernel: Kernel): Texture[] {
    const { gl } = this;
    const targets = Array.from({ length: count }, () => this.allocate(shape, size));
    this.programFor(kernel).use({ rows: size.rows, columns: size.columns, ...kernel.uniforms });
    this.bindTargets(targets);
    gl.viewport(0, 0, shape.width, shape.height);
    gl.scissor(0, 0, shape.width, shape.height);
    gl.bindVertexArray(this.noVertices);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    return targets;
  }

  private bindTargets(targets: Texture[]): void {
    if (targets.length === 1) return targets[0].bindAsTarget();
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.multipleTargets);
    for (let slot = 0; slot < MOST_TARGETS; slot++) {
      const handle = targets.at(slot)?.handle ?? null;
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + slot, gl.TEXTURE_2D, handle, 0);
    }
    gl.drawBuffers(targets.map((_, slot) => gl.COLOR_ATTACHMENT0 + slot));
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
