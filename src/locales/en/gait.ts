export const gait = {};
