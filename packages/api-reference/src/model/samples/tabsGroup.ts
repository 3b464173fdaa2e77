/** The reader's choice of language holds for every sample, in guides too. */
export const SAMPLE_TABS_GROUP = 'api-language';
