import type { JsonObject, Labels } from '../../model/index.ts';

const objectAt = (holder: JsonObject | undefined, key: string): JsonObject => {
  const value = holder?.[key];
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};
};

/** DocSearch's strings: the theme's labels, under the site's own `translations.modal`. */
export function modalTranslations(labels: Labels, placeholder: string, given: JsonObject | undefined) {
  const own = objectAt(given, 'modal');
  const group = <Strings>(name: string, strings: Strings) => ({ ...strings, ...objectAt(own, name) });
  return {
    ...own,
    searchBox: group('searchBox', {
      placeholderText: placeholder,
      placeholderTextAskAi: labels.askPlaceholder,
      searchInputLabel: labels.searchDocumentation,
      closeButtonText: labels.searchClose,
      closeButtonAriaLabel: labels.searchClose,
      backToKeywordSearchButtonText: labels.askBack,
      backToKeywordSearchButtonAriaLabel: labels.askBack,
    }),
    startScreen: group('startScreen', { recentSearchesTitle: labels.searchRecent }),
    errorScreen: group('errorScreen', { titleText: labels.searchFailed, helpText: labels.searchFailedHelp }),
    noResultsScreen: group('noResultsScreen', {
      noResultsText: labels.searchNoResults,
      suggestedQueryText: labels.searchSuggestions,
      reportMissingResultsText: labels.searchMissing,
      reportMissingResultsLinkText: labels.searchReport,
    }),
    askAiScreen: group('askAiScreen', { disclaimerText: labels.askDisclaimer }),
    footer: group('footer', {
      selectText: labels.searchKeySelect,
      navigateText: labels.searchKeyNavigate,
      closeText: labels.searchKeyClose,
      backToSearchText: labels.askBack,
    }),
  };
}

/** The same strings as labels, for the screens that the theme shows in place of DocSearch's. */
export function outcomeLabels({
  errorScreen,
  noResultsScreen,
}: ReturnType<typeof modalTranslations>): Partial<Labels> {
  return {
    searchFailed: errorScreen.titleText,
    searchFailedHelp: errorScreen.helpText,
    searchNoResults: noResultsScreen.noResultsText,
    searchSuggestions: noResultsScreen.suggestedQueryText,
    searchMissing: noResultsScreen.reportMissingResultsText,
    searchReport: noResultsScreen.reportMissingResultsLinkText,
  };
}
