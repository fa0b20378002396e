export const deep = {};
