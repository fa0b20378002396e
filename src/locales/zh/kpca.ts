import type { kpca as en } from '../en/kpca';

export const kpca: typeof en = {
  weather: {
    title: '西雅图天气',
    help: '2012–2015 年的逐日降水、气温、风速及天气类型。数据来自 NOAA，经 vega-datasets 整理。',
  },
};
