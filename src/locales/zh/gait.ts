import type { gait as en } from '../en/gait';

export const gait: typeof en = {
  video: {
    unreadable: '此浏览器无法播放 {{file}}。请改用 MP4 或 WebM，或导入逐帧图片的文件夹。',
    tooLong: '{{file}} 超过 {{limit}} 秒。请剪成一次行走。',
  },
};
