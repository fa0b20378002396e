const FLOATS = { storage: 'RGBA32F', layout: 'RGBA', type: 'FLOAT', channels: 4, bytes: 16 } as const;
const WORDS = { storage: 'RGBA32UI', layout: 'RGBA_INTEGER', type: 'UNSIGNED_INT', channels: 4, bytes: 16 } as const;

/** See layout.ts. */
const FORMATS = {
  floats: FLOATS,
  flat: FLOATS,
  bits: WORDS,
  strips: WORDS,
  bytes: { storage: 'RGBA8', layout: 'RGBA', type: 'UNSIGNED_BYTE', channels: 4, bytes: 4 },
  indices: { storage: 'R32I', layout: 'RED_INTEGER', type: 'INT', channels: 1, bytes: 4 },
} as const;

export interface TextureShape {
  format: keyof typeof FORMATS;
  width: number;
  height: number;
  /** Of an array texture, which `floats` alone are. */
  layers?: number;
}

let made = 0;

export class Texture {
  readonly id = ++made;
  readonly handle: WebGLTexture;
  readonly bytes: number;
  private readonly target: GLenum;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly shape: TextureShape,
  ) {
    const { width, height, layers } = shape;
    const { storage, bytes } = FORMATS[shape.format];
    this.bytes = width * height * (layers ?? 1) * bytes;
    this.handle = gl.createTexture();
    const target = (this.target = layers ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D);
    gl.bindTexture(target, this.handle);
    if (layers) gl.texStorage3D(target, 1, gl[storage], width, height, layers);
    else gl.texStorage2D(target, 1, gl[storage], width, height);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(target, filter, gl.NEAREST);
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(target, wrap, gl.CLAMP_TO_EDGE);
  }

  /** Fills an array texture whole, and any other line by line: its values may stop short of the end of the last. */
  write(values: Float32Array | Uint8Array | Int32Array): void {
    const { gl, target } = this;
    const { format, width, height, layers } = this.shape;
    const { layout, type, channels } = FORMATS[format];
    gl.bindTexture(target, this.handle);
    if (layers) return gl.texSubImage3D(target, 0, 0, 0, 0, width, height, layers, gl[layout], gl[type], values);
    const texels = values.length / channels;
    const fullLines = Math.floor(texels / width);
    const writeLines = (first: number, count: number, length: number) =>
      gl.texSubImage2D(target, 0, 0, first, length, count, gl[layout], gl[type], values, first * width * channels);
    if (fullLines > 0) writeLines(0, fullLines, width);
    if (texels % width > 0) writeLines(fullLines, 1, texels % width);
  }

  /** Makes a layer of it an output of the bound framebuffer. */
  attach(slot: number, layer: number): void {
    const { gl, handle } = this;
    if (this.shape.layers) gl.framebufferTextureLayer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + slot, handle, 0, layer);
    else gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + slot, gl.TEXTURE_2D, handle, 0);
  }

  delete(): void {
    this.gl.deleteTexture(this.handle);
  }
}
