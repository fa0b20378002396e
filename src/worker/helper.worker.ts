import { help } from '../kernels/wasm/helper';

self.onmessage = ({ data }) => {
  help(data);
  close();
};
