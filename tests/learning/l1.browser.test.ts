import { describe, test } from 'vitest';
import { BACKENDS } from '../../src/kernels/device';
import { withL1 } from '../../src/learning/optimizers';
import { deviceForSuite, expectClose, upload } from '../kernels/harness';
import { map } from '../kernels/reference';
import { randomTheta } from './enumerated';

describe.each(BACKENDS)('on %s', (backend) => {
  const device = deviceForSuite(backend);

  test('an L1 penalty pulls each weight by its sign, and no bias', async () => {
    const theta = map(randomTheta(1, 7, 5, 3), (value, row) => (row === 0 ? 0 : row === 1 ? value * 1e-6 : value));
    const direction = randomTheta(2, 7, 5, 1);
    await expectClose(
      withL1(upload(device(), theta), upload(device(), direction), 0.25),
      map(
        direction,
        (value, row, column) => value - (row < 7 && column < 5 ? 0.25 * Math.sign(theta[row][column]) : 0),
      ),
    );
  });
});
