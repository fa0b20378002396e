export const sparse = {};
