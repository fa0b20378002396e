export const gamma = {};
