import { expect, onTestFinished, test } from 'vitest';
import { BACKENDS } from '../../src/kernels/device';
import { readNow, tidy, type Matrix } from '../../src/kernels/matrix';
import { openDevice } from '../../src/kernels/open';
import { normal, uniform } from '../../src/kernels/random';
import { lossesOf } from '../../src/learning/backprop';
import { dot, mean } from '../../src/learning/numbers';
import { oneHot } from '../../src/learning/one-hot';
import { cnnDescents, cnnForward, startCnn } from '../../src/methods/cnn';

const SHAPE = { image: { height: 9, width: 7 }, kernel: 3 };
const STEP = 1e-4;

test.each(BACKENDS)('the CNN’s gradient matches finite differences on %s', async (backend) => {
  const device = await openDevice(backend);
  onTestFinished(() => device.dispose());
  tidy(() => {
    const x = device.upload(
      3,
      63,
      new Float32Array(189).map((_, i) => uniform(1, i)),
    );
    const y = oneHot(device, Int32Array.of(0, 2, 1), 3);
    const thetas = startCnn(device, SHAPE, 5, 3, 7);
    const descents = cnnDescents(cnnForward(thetas, SHAPE, x), y);
    for (const l of [0, 1]) {
      const { rows, columns } = thetas[l];
      const descent = readNow(descents[l] as Matrix);
      // Mostly along the gradient, so that the slope stands well above rounding.
      const size = Math.sqrt(dot(descent, descent) / descent.length);
      const along = descent.map((value, i) => value / size + normal(l, i));
      const lossAt = (step: number) => {
        const moved = device.upload(
          rows,
          columns,
          readNow(thetas[l]).map((value, i) => value + step * along[i]),
        );
        const { network, top } = cnnForward(thetas.with(l, moved), SHAPE, x);
        return mean(readNow(lossesOf(network, top, y)));
      };
      expect((lossAt(-STEP) - lossAt(STEP)) / (2 * STEP) / dot(descent, along)).toBeCloseTo(1, 1);
    }
  });
});
