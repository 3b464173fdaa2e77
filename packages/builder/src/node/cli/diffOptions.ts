import { InvalidArgumentError, type Command } from 'commander';

const FAILURES = ['urls', 'api', 'pixels'];

function parseFailures(value: string, earlier: string[] = []): string[] {
  const kinds = value.split(',').map((kind) => kind.trim());
  if (kinds.every((kind) => FAILURES.includes(kind))) return [...earlier, ...kinds];
  throw new InvalidArgumentError(`It must be one or more of ${FAILURES.join(', ')}, such as urls,api.`);
}

function parseCount(value: string): number {
  if (/^\d+$/.test(value)) return Number(value);
  throw new InvalidArgumentError('It must be a whole number.');
}

function parseUrl(value: string): string {
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return new URL(value).href;
  throw new InvalidArgumentError('It must be a URL that starts with https:// or http://.');
}

export const addDiffOptions = (command: Command) =>
  command
    .requiredOption('--against <build or ref>', 'an old build folder, or a git ref such as main')
    .option('--out <dir>', 'the folder of the report (default: lectern-diff in the folder)')
    .option('--screenshots', 'also compare pixels, in light, in dark and on a phone')
    .option('--max-screenshots <pages>', 'how many changed pages get screenshots', parseCount, 20)
    .option('--fail-on <kinds>', 'exit with 1 for any of: urls, api, pixels', parseFailures)
    .option('--report-url <url>', 'where the report is published, for a link in summary.md', parseUrl);
