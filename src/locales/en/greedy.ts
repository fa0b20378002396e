export const greedy = {};
