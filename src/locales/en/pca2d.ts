export const pca2d = {};
