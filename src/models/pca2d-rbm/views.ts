import type { ImageShape } from '../../data/dataset';
import { rangeOf } from '../../data/scaling';
import { squaredDistance } from '../../learning/numbers';
import { row, rowRange, transpose } from '../../methods/dense';
import { finish } from '../../methods/steps';
import { projectTwoSided, restore, type TwoSidedPca } from '../../methods/two-sided-pca';
import type { ViewMakers } from '../trainer';
import type { Projected } from './prepare';

declare module '../views' {
  interface ViewTable {
    /** One held-out picture through the projection and back. Pictures run from 0 to 1. */
    twoSided: {
      /** Without `ranks`, the run's own. */
      request: { example: number; ranks?: ImageShape };
      view: Record<'picture' | 'centred' | 'Qt' | 'P' | 'Y' | 'restored' | 'sharesOfP' | 'sharesOfQ', Float32Array> & {
        image: ImageShape;
        ranks: ImageShape;
        /** The mean over pixels. */
        squaredError: number;
      };
    };
    /** The same picture restored from r × r values, for `count` ranks r up to the full one. */
    everyRank: {
      request: { example: number; count: number };
      view: { image: ImageShape; ranks: number[]; values: Float32Array };
    };
  }
}

export function projectionViews({ pictures, fitted, data }: Projected): ViewMakers {
  const pca = fitted as TwoSidedPca;
  const image = pictures.image!;
  const shown = { ...(pictures.test ?? pictures), columns: pictures.columns };
  const within = ({ height, width }: ImageShape) => ({
    height: Math.min(height, image.height),
    width: Math.min(width, image.width),
  });

  function greys(values: ArrayLike<number>, from = rangeOf(pictures.values).min): Float32Array {
    const { min, max } = rangeOf(pictures.values);
    return Float32Array.from(values, (value) => (value - from) / (max - min || 1));
  }

  function through(example: number, ranks: ImageShape) {
    const one = rowRange(shown, example % shown.rows, 1);
    const Y = finish(projectTwoSided(pca, ranks, one));
    return { given: row(one, 0), Y, restored: greys(restore(pca, ranks, Y)) };
  }

  return {
    async twoSided(_, request) {
      const ranks = within(request.ranks ?? data.image!);
      const { given, Y, restored } = through(request.example, ranks);
      const picture = greys(given);
      return {
        image,
        ranks,
        picture,
        centred: greys(
          Float32Array.from(given, (value, i) => value - pca.mean.values[i]),
          0,
        ),
        Qt: rowRange(pca.Q, 0, ranks.height).values.slice(),
        P: new Float32Array(transpose(rowRange(pca.P, 0, ranks.width)).values),
        Y: greys(Y, 0),
        restored,
        sharesOfP: pca.sharesOfP.values.slice(),
        sharesOfQ: pca.sharesOfQ.values.slice(),
        squaredError: squaredDistance(picture, restored) / picture.length,
      };
    },
    async everyRank(_, { example, count }) {
      // The first few ranks change the picture most.
      const full = Math.max(image.height, image.width);
      const ranks = Array.from({ length: count }, (_, i) =>
        Math.min(Math.max(i + 1, Math.round(full ** ((i + 1) / count))), full),
      );
      const values = new Float32Array(count * shown.columns);
      ranks.forEach((rank, i) =>
        values.set(through(example, within({ height: rank, width: rank })).restored, i * shown.columns),
      );
      return { image, ranks, values };
    },
  };
}
