export const gait = {
  video: {
    unreadable: '{{file}} is no video that this browser can play. Try MP4 or WebM, or a folder of its frames.',
    tooLong: '{{file}} is longer than {{limit}} seconds. Cut it down to one walk.',
  },
};
