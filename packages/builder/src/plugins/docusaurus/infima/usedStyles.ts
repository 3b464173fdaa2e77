import { parse, type Declaration } from 'postcss';
import { helperClassesIn, variablesIn } from './names.ts';
import { isForDocument, readInfima, withoutEmptyRules } from './readInfima.ts';

/**
 * The helper classes and variables of Infima that are in `names`, or all of them, with the variables that they need.
 * A variable that `known` sets is left out.
 */
export function usedStyles(
  names: ReadonlySet<string> | 'all',
  known: string,
  direction: 'ltr' | 'rtl',
): string {
  const isNamed = (name: string) => names === 'all' || names.has(name);
  const root = readInfima(direction);
  const variables: Declaration[] = [];
  const needed = new Set<string>();
  root.walkRules((rule) => {
    const classes = helperClassesIn(rule.selector);
    if (isForDocument(rule.selector)) rule.walkDecls((variable) => void variables.push(variable));
    else if (classes.some(isNamed)) for (const name of variablesIn(rule.toString())) needed.add(name);
    else rule.remove();
  });

  const isKnown = new Set<string>();
  parse(known).walkDecls(({ prop }) => void isKnown.add(prop));
  for (const { prop } of variables) if (isNamed(prop)) needed.add(prop);
  for (const name of needed) {
    const values = isKnown.has(name) ? [] : variables.filter(({ prop }) => prop === name);
    for (const other of values.flatMap(({ value }) => variablesIn(value))) needed.add(other);
  }
  for (const variable of variables)
    if (!needed.has(variable.prop) || isKnown.has(variable.prop)) variable.remove();
  return withoutEmptyRules(root);
}
