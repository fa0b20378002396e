export class ContextLostError extends Error {
  override name = 'ContextLostError';

  constructor() {
    super('The WebGL context was lost.');
  }
}

export interface Renderer {
  name: string;
  software: boolean;
  maxTextureSize: number;
}

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|lavapipe|software|basic render/i;

let shared: WebGL2RenderingContext | undefined;

function createContext(): WebGL2RenderingContext | undefined {
  if (typeof OffscreenCanvas === 'undefined') return undefined;
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    stencil: false,
    powerPreference: 'high-performance',
  });
  if (!gl?.getExtension('EXT_color_buffer_float')) return undefined;
  gl.disable(gl.DITHER);
  return gl;
}

/** This thread's one context, replaced if it was lost. Undefined without WebGL2 or float32 rendering. */
export function sharedContext(): WebGL2RenderingContext | undefined {
  if (!shared || shared.isContextLost()) shared = createContext();
  return shared;
}

export function throwIfLost(gl: WebGL2RenderingContext): void {
  if (gl.isContextLost()) throw new ContextLostError();
}

/** Undefined when there is no usable WebGL. */
export function describeRenderer(): Renderer | undefined {
  const gl = sharedContext();
  if (!gl) return undefined;
  // Firefox names the renderer plainly, and warns when asked for the extension.
  const plainName = String(gl.getParameter(gl.RENDERER));
  const unmasked = plainName.startsWith('WebKit') ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  const name = unmasked ? String(gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL)) : plainName;
  return { name, software: SOFTWARE_RENDERERS.test(name), maxTextureSize: gl.getParameter(gl.MAX_TEXTURE_SIZE) };
}

/** Does what a driver reset would do, to exercise recovery. */
export function loseContext(): void {
  shared?.getExtension('WEBGL_lose_context')?.loseContext();
}
