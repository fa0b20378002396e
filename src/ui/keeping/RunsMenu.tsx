export const RunsMenu = () => null;
