import type { jobs as en } from '../en/jobs';

export const jobs: typeof en = {
  cancel: '取消',
  running: '已完成 {{done}}。',
  done: '已完成，用时 {{seconds}} 秒。',
  cancelled: '已中止，完成了 {{done}}。',
  failed: '已失败，完成了 {{done}}。',
  secondsLeft: '约剩 {{left}} 秒。',
  minutesLeft: '约剩 {{left}} 分钟。',
  results: '正在显示的结果',
  delete: '删除这个结果',
  forGood: '永久删除',
  unsaved: '浏览器无法保存这个结果，刷新页面后它将丢失。',
  stale: '这个结果所用的设置与当前控件不同。{{difference}}',
  other: '设置不同',
  adopt: '改用它的设置',
  data: '数据',
  default: '默认',
};
