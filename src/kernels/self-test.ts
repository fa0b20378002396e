import type { Backend, Device } from './device';
import { readAll, tidy } from './matrix';
import { openDevice } from './open';
import { normal } from './random';

/** Some browsers' fences never signal in a worker. */
const PATIENCE_MS = 10_000;
/** Half precision is a hundred times worse. */
const TOLERANCE = 2e-5;

/** One small update, at odd sizes. */
function exercise(device: Device) {
  const random = (rows: number, columns: number, key: number) =>
    device.upload(
      rows,
      columns,
      new Float32Array(rows * columns).map((_, i) => normal(key, i)),
    );
  const rule = { decay: 0.1, mKeep: 0, mGain: 0, sKeep: 0, sScale: 0, epsilon: 0, alongM: 0, alongG: 0.5 };
  const theta = random(26, 10, 1);
  const v = device.sample(random(5, 25, 2), 'bernoulli', 3);
  const h = device.layer(v, theta, 'up', { kind: 'sigmoid' });
  const back = device.layer(h, theta, 'down', { kind: 'sigmoid' });
  const { parameters } = device.step({ parameters: theta, moments: [] }, [{ v, h, scale: 0.2 }], rule);
  return readAll({ back, parameters });
}

async function agreesWithCpu(backend: Backend): Promise<boolean> {
  const devices = await Promise.all([openDevice(backend), openDevice('wasm')]);
  try {
    const [found, expected] = await Promise.all(devices.map((device) => tidy(() => exercise(device))));
    return (['back', 'parameters'] as const).every((name) =>
      expected[name].every((value, i) => Math.abs(value - found[name][i]) < TOLERANCE),
    );
  } finally {
    for (const device of devices) device.dispose();
  }
}

const verdicts = new Map<Backend, Promise<boolean>>();

/** Whether a backend starts, answers in time, and gives the CPU's numbers. Asked once. */
export function passesSelfTest(backend: Backend): Promise<boolean> {
  if (!verdicts.has(backend)) {
    const timeout = new Promise<boolean>((resolve) => setTimeout(resolve, PATIENCE_MS, false));
    verdicts.set(backend, Promise.race([agreesWithCpu(backend).catch(() => false), timeout]));
  }
  return verdicts.get(backend)!;
}
