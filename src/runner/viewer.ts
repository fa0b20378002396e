import { reasonFor } from '../locales/message';
import type { ViewName } from '../models/views';
import { Chore } from './chore';
import type { Frame, ViewOrder } from './frames';
import type { Run } from './run';

/** An optional view gets this share of the time, unless it would then stand still for too long. */
const SHARE = 0.005;
const LONGEST_REST_MS = 2000;

/** Works out the views of a frame. */
export class Viewer {
  private readonly chores = new Map<ViewName, Chore>();

  constructor(private readonly run: Run) {}

  async show(orders: (ViewOrder | undefined)[]): Promise<Frame['views']> {
    // Together, so that a GPU is waited for once.
    const views = await Promise.all(orders.map((order) => (order && !order.optional ? this.one(order) : undefined)));
    // One by one, so that each has its own cost.
    for (const [place, order] of orders.entries()) {
      if (!order?.optional) continue;
      const chore = this.chores.get(order.name) ?? new Chore(0, LONGEST_REST_MS);
      this.chores.set(order.name, chore);
      if (chore.rested(SHARE)) views[place] = await chore.run(() => this.one(order));
    }
    return views;
  }

  private async one({ name, request }: ViewOrder): Promise<Frame['views'][number]> {
    try {
      return { view: await this.run.view(name, request) };
    } catch (error) {
      return { error: reasonFor(error) };
    }
  }
}
