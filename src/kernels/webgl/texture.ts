const FLOATS = { storage: 'RGBA32F', layout: 'RGBA', type: 'FLOAT', channels: 4, bytes: 16 } as const;

/** Those with layers are array textures. */
const FORMATS = {
  plain: { ...FLOATS, layers: 1 },
  stacked: { ...FLOATS, layers: 4 },
  flat: { ...FLOATS, layers: 0 },
  bytes: { storage: 'RGBA8', layout: 'RGBA', type: 'UNSIGNED_BYTE', channels: 4, bytes: 4, layers: 0 },
  bits: { storage: 'RGBA32UI', layout: 'RGBA_INTEGER', type: 'UNSIGNED_INT', channels: 4, bytes: 16, layers: 0 },
  indices: { storage: 'R32I', layout: 'RED_INTEGER', type: 'INT', channels: 1, bytes: 4, layers: 0 },
} as const;

export interface TextureShape {
  format: keyof typeof FORMATS;
  width: number;
  height: number;
}

export class Texture {
  readonly handle: WebGLTexture;
  readonly bytes: number;
  private readonly layers: number;
  private readonly target: GLenum;
  private framebuffer?: WebGLFramebuffer;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly shape: TextureShape,
  ) {
    const { width, height } = shape;
    const { storage, bytes, layers } = FORMATS[shape.format];
    this.layers = layers;
    this.bytes = width * height * Math.max(1, layers) * bytes;
    this.handle = gl.createTexture();
    const target = (this.target = layers ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D);
    gl.bindTexture(target, this.handle);
    if (layers) gl.texStorage3D(target, 1, gl[storage], width, height, layers);
    else gl.texStorage2D(target, 1, gl[storage], width, height);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(target, filter, gl.NEAREST);
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(target, wrap, gl.CLAMP_TO_EDGE);
  }

  /** Fills the first layer line by line. The values may stop short of the end of the last line. */
  write(values: Float32Array | Uint8Array | Int32Array): void {
    const { gl, target } = this;
    const { format, width } = this.shape;
    const { layout, type, channels } = FORMATS[format];
    const texels = values.length / channels;
    const fullLines = Math.floor(texels / width);
    const writeLines = (first: number, count: number, length: number) => {
      const source = [gl[layout], gl[type], values, first * width * channels] as const;
      if (this.layers) gl.texSubImage3D(target, 0, 0, first, 0, length, count, 1, ...source);
      else gl.texSubImage2D(target, 0, 0, first, length, count, ...source);
    };
    gl.bindTexture(target, this.handle);
    if (fullLines > 0) writeLines(0, fullLines, width);
    if (texels % width > 0) writeLines(fullLines, 1, texels % width);
  }

  /** Each texture keeps its own framebuffer, because changing an attachment makes the driver validate it again. */
  bindAsTarget(): void {
    const { gl } = this;
    const isNew = !this.framebuffer;
    gl.bindFramebuffer(gl.FRAMEBUFFER, (this.framebuffer ??= gl.createFramebuffer()));
    if (!isNew) return;
    if (this.layers)
      attachLayers(
        gl,
        Array.from({ length: this.layers }, (_, layer) => [this, layer]),
      );
    else gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.handle, 0);
  }

  delete(): void {
    this.gl.deleteFramebuffer(this.framebuffer ?? null);
    this.gl.deleteTexture(this.handle);
  }
}

/** As many as every WebGL2 offers. */
const OUTPUT_SLOTS = 4;

/** Makes these layers, and nothing else, the outputs of the bound framebuffer. */
export function attachLayers(gl: WebGL2RenderingContext, outputs: [texture: Texture, layer: number][]): void {
  for (let slot = 0; slot < OUTPUT_SLOTS; slot++) {
    const [texture, layer] = outputs.at(slot) ?? [undefined, 0];
    gl.framebufferTextureLayer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + slot, texture?.handle ?? null, 0, layer);
  }
  gl.drawBuffers(outputs.map((_, slot) => gl.COLOR_ATTACHMENT0 + slot));
}
