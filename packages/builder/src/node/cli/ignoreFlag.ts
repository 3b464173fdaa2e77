import type { Command } from 'commander';

/** Keeps accepting a flag that the command has no use for, and says so in its help and when the flag is given. */
export function ignoreFlag(command: Command, flag: string, reason: string): void {
  const option = command.options.find(({ long }) => long === flag);
  if (!option) throw new Error(`"${command.name()}" has no flag ${flag}.`);
  option.description = `has no effect, because ${reason}`;
  command.hook('preAction', () => {
    if (command.getOptionValue(option.attributeName()) !== undefined)
      console.warn(`${flag} has no effect on "lectern ${command.name()}", because ${reason}.`);
  });
}
