export const kpca = {};
