import type { LecternPlugin } from '../../toolkit.ts';

const DEFAULT_MODEL = 'gpt-4o-mini';

/** Has `dev` and `preview` serve the site's Ask AI endpoint, if the environment names a model. */
export const ask = (): LecternPlugin => ({
  name: 'ask',
  async onServe(server) {
    const { LECTERN_AI_URL: url, LECTERN_AI_KEY: apiKey, LECTERN_AI_MODEL: model } = process.env;
    if (!url && !apiKey) return undefined;
    const { UsageError } = await import('../../toolkit.ts');
    if (!url || !apiKey)
      throw new UsageError('Ask AI needs both LECTERN_AI_URL and LECTERN_AI_KEY. Set both, or neither.');
    if (!/^https?:\/\//.test(url) || !URL.canParse(url))
      throw new UsageError('LECTERN_AI_URL must be a URL, such as "https://api.openai.com/v1".');
    const { LECTERN_AI_MAX_TOKENS: maxTokens, LECTERN_AI_MAX_TOKENS_PARAMETER: parameter } = process.env;
    if (maxTokens && !/^[1-9]\d{0,8}$/.test(maxTokens))
      throw new UsageError('LECTERN_AI_MAX_TOKENS must be a whole number above zero, such as 8000.');
    const { localEndpoint } = await import('./localEndpoint.ts');
    return localEndpoint(server, {
      url,
      apiKey,
      model: model || DEFAULT_MODEL,
      maxTokens: maxTokens ? Number(maxTokens) : undefined,
      maxTokensParameter: parameter !== 'false' && (parameter || undefined),
    });
  },
});
