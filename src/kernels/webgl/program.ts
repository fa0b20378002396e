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

type Setter = (uniforms: Uniforms) => void;

/** The driver links it in the background. Its first use waits for that, if it is not `linked` by then. */
export class Program {
  private readonly handle: WebGLProgram;
  private readonly shaders: WebGLShader[];
  private setters?: Setter[];
  private textureUnits = 0;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    source: string,
    defines: Defines,
  ) {
    const definitions = Object.entries(defines).map(([name, value]) => `#define ${name} ${Number(value)}`);
    this.handle = gl.createProgram();
    this.shaders = [
      this.compile(gl.VERTEX_SHADER, VERTEX_SHADER),
      this.compile(gl.FRAGMENT_SHADER, ['#version 300 es', ...definitions, ...PRECISIONS, source].join('\n')),
    ];
    gl.linkProgram(this.handle);
  }

  /** A browser that cannot tell is taken at its word. */
  get linked(): boolean {
    const parallel = this.gl.getExtension('KHR_parallel_shader_compile');
    return !parallel || this.gl.getProgramParameter(this.handle, parallel.COMPLETION_STATUS_KHR);
  }

  use(uniforms: Uniforms): void {
    const setters = (this.setters ??= this.findSetters());
    this.gl.useProgram(this.handle);
    for (const set of setters) set(uniforms);
  }

  private compile(type: GLenum, source: string): WebGLShader {
    const { gl } = this;
    const shader = gl.createShader(type);
    throwIfLost(gl);
    if (!shader) throw new Error('WebGL could not create a shader.');
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(this.handle, shader);
    return shader;
  }

  private findSetters(): Setter[] {
    const { gl, handle, shaders } = this;
    if (!gl.getProgramParameter(handle, gl.LINK_STATUS)) {
      throwIfLost(gl);
      const log = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(handle)].join('\n');
      throw new Error(`A shader failed to compile: ${log.trim()}`);
    }
    gl.useProgram(handle);
    const count: number = gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS);
    return Array.from({ length: count }, (_, index) => gl.getActiveUniform(handle, index)).flatMap((uniform) =>
      uniform ? this.setterFor(uniform) : [],
    );
  }

  private setterFor({ name, type }: WebGLActiveInfo): Setter {
    const { gl } = this;
    const location = gl.getUniformLocation(this.handle, name);
    // A program remembers its numbers, and most stay the same from one update to the next.
    const onChange = (set: (value: number) => void): Setter => {
      let current: unknown;
      return (uniforms) => uniforms[name] === current || set((current = uniforms[name]) as number);
    };
    switch (type) {
      case gl.FLOAT:
        return onChange((value) => gl.uniform1f(location, value));
      case gl.INT:
        return onChange((value) => gl.uniform1i(location, value));
      case gl.UNSIGNED_INT:
        return onChange((value) => gl.uniform1ui(location, value >>> 0));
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

/** By source and variant. They last as long as their context, so that a restart links nothing. */
const programs = new WeakMap<WebGL2RenderingContext, Map<string, Map<string, Program>>>();

export function programFor(gl: WebGL2RenderingContext, source: string, defines: Defines = {}): Program {
  const sources = programs.get(gl) ?? programs.set(gl, new Map()).get(gl)!;
  const variants = sources.get(source) ?? sources.set(source, new Map()).get(source)!;
  const variant = JSON.stringify(defines);
  return variants.get(variant) ?? variants.set(variant, new Program(gl, source, defines)).get(variant)!;
}
