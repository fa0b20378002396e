export const boltzmann = {};
