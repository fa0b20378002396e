import type { Command } from 'commander';

export function addMapReduceCommands(_program: Command): void {}
