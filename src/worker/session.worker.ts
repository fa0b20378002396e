import { expose } from 'comlink';
import { Session } from '../runner/session';
import { loadData } from './load-data';
import './refusals';

expose(new Session(loadData));
