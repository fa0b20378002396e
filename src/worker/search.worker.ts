import { expose } from 'comlink';
import '../runner/refusals';
import { trialsApi } from '../runner/search/trials';
import { loadData } from './load-data';

expose(trialsApi(loadData));
