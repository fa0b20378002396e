import { isBuiltIn } from '../data/built-in';
import { nameOfOwn } from '../data/own';
import { specOf } from '../models/registry';
import { mainRun } from './address';

/** The user's own data goes along to another model. If that cannot take it, it opens on its usual set and says why. */
export async function switchModel(model: string): Promise<void> {
  const open = (data: string) => mainRun.restart({ model, data, chosen: {} }, false);
  const { data } = mainRun.store.getState().info!;
  if (isBuiltIn(data)) return void (await open(specOf(model).data));
  if (await open(data)) return;
  const { problem } = mainRun.store.getState();
  if (!problem || !(await open(specOf(model).data))) return;
  mainRun.store.setState({ problem, news: { key: 'runs.otherData', values: { name: nameOfOwn(data) } } });
}
