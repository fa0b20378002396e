import { throwIfLost } from './context';

/** Chooses a variant of a shader. Sizes are uniforms, so that a new size compiles nothing. */
export type Defines = Record<string, number | boolean>;

/** Values by GLSL name. Those that a variant does not use may be absent. */
export type Uniforms = Record<string, number | { handle: WebGLTexture } | undefined>;

/** One counter-clockwise triangle that covers the target: TensorFlow.js turns culling on. */
const VERTEX_SHADER = `#version 300 es
void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}`;

const PRECISIONS = ['float', 'int', 'sampler2D', 'sampler2DArray', 'isampler2D', 'usampler2D'].map(
  (type) => `precision highp ${type};`,
);

export class Program {
  private readonly handle: WebGLProgram;
  private readonly setters: ((uniforms: Uniforms) => void)[] = [];
  private textureUnits = 0;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    source: string,
    defines: Defines,
  ) {
    const definitions = Object.entries(defines).map(([name, value]) => `#define ${name} ${Number(value)}`);
    this.handle = link(gl, ['#version 300 es', ...definitions, ...PRECISIONS, source].join('\n'));
    gl.useProgram(this.handle);
    const count: number = gl.getProgramParameter(this.handle, gl.ACTIVE_UNIFORMS);
    for (let index = 0; index < count; index++) {
      const uniform = gl.getActiveUniform(this.handle, index);
      if (uniform) this.setters.push(this.setterFor(uniform));
    }
  }

  use(uniforms: Uniforms): void {
    this.gl.useProgram(this.handle);
    for (const set of this.setters) set(uniforms);
  }

  delete(): void {
    this.gl.deleteProgram(this.handle);
  }

  private setterFor({ name, type }: WebGLActiveInfo): (uniforms: Uniforms) => void {
    const { gl } = this;
    const location = gl.getUniformLocation(this.handle, name);
    switch (type) {
      case gl.FLOAT:
        return (uniforms) => gl.uniform1f(location, uniforms[name] as number);
      case gl.INT:
        return (uniforms) => gl.uniform1i(location, uniforms[name] as number);
      case gl.UNSIGNED_INT:
        return (uniforms) => gl.uniform1ui(location, (uniforms[name] as number) >>> 0);
      default: {
        const unit = this.textureUnits++;
        const target = type === gl.SAMPLER_2D_ARRAY ? gl.TEXTURE_2D_ARRAY : gl.TEXTURE_2D;
        gl.uniform1i(location, unit);
        return (uniforms) => {
          gl.activeTexture(gl.TEXTURE0 + unit);
          gl.bindTexture(target, (uniforms[name] as { handle: WebGLTexture }).handle);
        };
      }
    }
  }
}

function link(gl: WebGL2RenderingContext, fragmentSource: string): WebGLProgram {
  const program = gl.createProgram();
  const compile = (type: GLenum, source: string) => {
    const shader = gl.createShader(type);
    throwIfLost(gl);
    if (!shader) throw new Error('WebGL could not create a shader.');
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  };
  const shaders = [compile(gl.VERTEX_SHADER, VERTEX_SHADER), compile(gl.FRAGMENT_SHADER, fragmentSource)];
  gl.linkProgram(program);
  try {
    if (gl.getProgramParameter(program, gl.LINK_STATUS)) return program;
    throwIfLost(gl);
    const log = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)].join('\n');
    gl.deleteProgram(program);
    throw new Error(`A shader failed to compile: ${log.trim()}`);
  } finally {
    for (const shader of shaders) gl.deleteShader(shader);
  }
}
