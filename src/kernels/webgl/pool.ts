import { Framebuffers } from './framebuffers';
import { Texture, type TextureShape } from './texture';

const MOST_IDLE_TEXTURES = 256;
const IDLE_BYTES_ALWAYS_ALLOWED = 32 * 2 ** 20;

const totalBytes = (textures: Iterable<Texture>) => [...textures].reduce((sum, { bytes }) => sum + bytes, 0);

/** Owns a device's textures. An update asks for the same shapes as the one before, so it allocates nothing. */
export class TexturePool {
  readonly framebuffers: Framebuffers;
  private readonly all = new Set<Texture>();
  /** Oldest first. */
  private idle: Texture[] = [];
  private grown = false;

  constructor(readonly gl: WebGL2RenderingContext) {
    this.framebuffers = new Framebuffers(gl);
  }

  get bytes(): number {
    return totalBytes(this.all);
  }

  /** Its contents are arbitrary. */
  acquire(wanted: TextureShape): Texture {
    const found = this.idle.findLastIndex(
      ({ shape }) =>
        shape.width === wanted.width &&
        shape.height === wanted.height &&
        shape.format === wanted.format &&
        shape.layers === wanted.layers,
    );
    if (found >= 0) return this.idle.splice(found, 1)[0];
    const texture = new Texture(this.gl, wanted);
    this.all.add(texture);
    this.grown = true;
    this.trim();
    return texture;
  }

  /** A texture that got no memory would read as zeros. Asking stalls, so it is done only after new ones. */
  throwIfExhausted(): void {
    if (!this.grown) return;
    this.grown = false;
    if (this.gl.getError() === this.gl.OUT_OF_MEMORY) throw new Error('The GPU ran out of memory.');
  }

  recycle(texture: Texture): void {
    if (this.all.has(texture)) this.idle.push(texture);
  }

  /** For a texture whose shape is unlikely to be asked for again. */
  delete(texture: Texture): void {
    if (!this.all.delete(texture)) return;
    this.framebuffers.forget(texture);
    texture.delete();
  }

  dispose(): void {
    for (const texture of this.all) this.delete(texture);
    this.idle = [];
  }

  /** The allowance grows with what is in use, so that a large model does not evict its own working set. */
  private trim(): void {
    let idleBytes = totalBytes(this.idle);
    const allowedBytes = Math.max(IDLE_BYTES_ALWAYS_ALLOWED, 2 * (this.bytes - idleBytes));
    while (idleBytes > allowedBytes || this.idle.length > MOST_IDLE_TEXTURES) {
      const [oldest] = this.idle.splice(0, 1);
      idleBytes -= oldest.bytes;
      this.delete(oldest);
    }
  }
}
