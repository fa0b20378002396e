import type { Command } from 'commander';

export function addSweepCommands(_program: Command): void {}
