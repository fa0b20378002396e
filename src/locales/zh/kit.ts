import type { kit as english } from '../en/kit';

export const kit: typeof english = {
  about: '关于{{topic}}',
  usualValues: '常用值：{{topic}}',
  close: '关闭',
  dismiss: '关闭提示',
  retry: '重试',
  panelFailed: '无法绘制此面板：{{cause}}',
  export: '保存为图片',
  exportAs: '保存为 {{format}}',
  exportFailed: '图片保存失败。请尝试另一种格式。',
  noData: '暂无数据',
  numbered: '{{name}} {{number}}',
  tile: '图',
  row: '行',
  column: '列',
  pixel: '第 {{row}} 行，第 {{column}} 列',
  range: '{{low}} 至 {{high}}',
  count: '数量',
  value: '数值',
  probability: '概率',
  colourScale: '色标，从 {{low}} 到 {{high}}',
};
