import type { ThemeChange } from '../compare/comparison.ts';

/** Separates the changed variables from their shades, such as `color-accent-soft`, which usually change with them. */
export function leadingVariables({ variables }: ThemeChange) {
  const names = new Set(variables.map(({ name }) => name));
  const follows = (name: string) => {
    const base = name.replace(/-on(?=-)|-(soft|hover)$/, '');
    return [base, base.replace(/^code-/, 'color-')].some((leader) => leader !== name && names.has(leader));
  };
  return {
    leading: variables.filter(({ name }) => !follows(name)),
    following: variables.filter(({ name }) => follows(name)),
  };
}
