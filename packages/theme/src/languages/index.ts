export { loadLabels, type Translation } from './loadLabels.ts';
export { pluralFault, withPluralRules } from './plurals.ts';
export { shippedLanguageOf, shippedLanguages } from './shipped.ts';
