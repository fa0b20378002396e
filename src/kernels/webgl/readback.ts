import { throwIfLost } from './context';
import type { Texture } from './texture';

const POLL_MS = 1;
/** Some browsers never signal a fence in a worker. */
const PATIENCE_MS = 120_000;

/** A timer started by another timer is slowed to 4 ms, so each one is started by a message. */
function nextPoll({ port1, port2 }: MessageChannel): Promise<void> {
  return new Promise((resolve) => {
    port1.onmessage = () => setTimeout(resolve, POLL_MS);
    port2.postMessage(null);
  });
}

/** Resolves when the GPU has done all that it was asked so far. */
export async function waitForGpu(gl: WebGL2RenderingContext, patienceMs = PATIENCE_MS): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  const channel = new MessageChannel();
  try {
    // Counting polls, not reading the clock, lets a laptop sleep in the middle.
    for (let polls = 0; polls * POLL_MS < patienceMs; polls++) {
      await nextPoll(channel);
      const done = fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.SIGNALED;
      throwIfLost(gl);
      if (done) return;
    }
    throw new Error('The GPU stopped responding.');
  } finally {
    channel.port1.close();
    gl.deleteSync(fence);
  }
}

/** Queues the copy before it first waits, so the flat texture may be reused at once. */
export async function readFloats(gl: WebGL2RenderingContext, texture: Texture, length: number): Promise<Float32Array> {
  const { width, height } = texture.shape;
  const buffer = gl.createBuffer();
  const withBuffer = (action: () => void) => {
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    action();
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  };
  try {
    texture.bindAsTarget();
    withBuffer(() => {
      gl.bufferData(gl.PIXEL_PACK_BUFFER, texture.bytes, gl.STREAM_READ);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.FLOAT, 0);
    });
    await waitForGpu(gl);
    const values = new Float32Array(length);
    withBuffer(() => gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, values));
    // A lost context leaves the array at zero without a word.
    throwIfLost(gl);
    return values;
  } finally {
    gl.deleteBuffer(buffer);
  }
}
