export const Hints = () => null;
