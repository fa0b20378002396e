const FORMATS = {
  floats: { storage: 'RGBA32F', layout: 'RGBA', type: 'FLOAT', channels: 4, bytes: 16 },
  bytes: { storage: 'RGBA8', layout: 'RGBA', type: 'UNSIGNED_BYTE', channels: 4, bytes: 4 },
  bits: { storage: 'RGBA32UI', layout: 'RGBA_INTEGER', type: 'UNSIGNED_INT', channels: 4, bytes: 16 },
  indices: { storage: 'R32I', layout: 'RED_INTEGER', type: 'INT', channels: 1, bytes: 4 },
} as const;

export interface TextureShape {
  format: keyof typeof FORMATS;
  width: number;
  height: number;
}

export class Texture {
  readonly handle: WebGLTexture;
  readonly bytes: number;
  private framebuffer?: WebGLFramebuffer;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly shape: TextureShape,
  ) {
    const { storage, bytes } = FORMATS[shape.format];
    this.bytes = shape.width * shape.height * bytes;
    this.handle = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, this.handle);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl[storage], shape.width, shape.height);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
      gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
    }
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
  }

  /** Fills the texture line by line. The values may stop short of the end of the last line. */
  write(values: Float32Array | Uint8Array | Int32Array): void {
    const { gl } = this;
    const { format, width } = this.shape;
    const { layout, type, channels } = FORMATS[format];
    const texels = values.length / channels;
    const fullLines = Math.floor(texels / width);
    const writeLines = (first: number, count: number, length: number) =>
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        0,
        first,
        length,
        count,
        gl[layout],
        gl[type],
        values,
        first * width * channels,
      );
    gl.bindTexture(gl.TEXTURE_2D, this.handle);
    if (fullLines > 0) writeLines(0, fullLines, width);
    if (texels % width > 0) writeLines(fullLines, 1, texels % width);
  }

  /** Each texture keeps its own framebuffer, because changing an attachment makes the driver validate it again. */
  bindAsTarget(): void {
    const { gl } = this;
    const isNew = !this.framebuffer;
    gl.bindFramebuffer(gl.FRAMEBUFFER, (this.framebuffer ??= gl.createFramebuffer()));
    if (isNew) gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.handle, 0);
  }

  delete(): void {
    this.gl.deleteFramebuffer(this.framebuffer ?? null);
    this.gl.deleteTexture(this.handle);
  }
}
