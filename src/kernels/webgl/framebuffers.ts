import type { Texture } from './texture';

const MOST_KEPT = 512;

/** A framebuffer for each set of outputs, because changing an attachment makes the driver validate it again. */
export class Framebuffers {
  /** Oldest first. */
  private readonly kept = new Map<string, { handle: WebGLFramebuffer; textures: Texture[] }>();

  constructor(private readonly gl: WebGL2RenderingContext) {}

  /** Makes `count` layers of each texture, from the layer `first`, the outputs. */
  bind(textures: Texture[], first: number, count: number): void {
    const { gl } = this;
    const name = `${textures.map(({ id }) => id)} ${first} ${count}`;
    const found = this.kept.get(name);
    if (found) return gl.bindFramebuffer(gl.FRAMEBUFFER, found.handle);
    if (this.kept.size === MOST_KEPT) this.delete(this.kept.keys().next().value!);
    const handle = gl.createFramebuffer();
    this.kept.set(name, { handle, textures });
    gl.bindFramebuffer(gl.FRAMEBUFFER, handle);
    const slots = Array.from({ length: textures.length * count }, (_, slot) => slot);
    for (const slot of slots) textures[Math.floor(slot / count)].attach(slot, first + (slot % count));
    gl.drawBuffers(slots.map((slot) => gl.COLOR_ATTACHMENT0 + slot));
  }

  /** An attachment would keep a deleted texture's memory. */
  forget(texture: Texture): void {
    for (const [name, { textures }] of this.kept) if (textures.includes(texture)) this.delete(name);
  }

  private delete(name: string): void {
    this.gl.deleteFramebuffer(this.kept.get(name)!.handle);
    this.kept.delete(name);
  }
}
