import type { JsonObject, Place, PluginHost, Problem } from '@lectern/theme/model';
import {
  bundle,
  createConfig,
  getLineColLocation,
  isAbsoluteUrl,
  lintDocument,
  type NormalizedProblem,
} from '@redocly/openapi-core';
import { asObject, asText, isExactNumber, isObject } from '../model/json.ts';
import { lookUp } from '../model/references.ts';
import { Resolver } from './Resolver.ts';
import { upgrade } from './upgrade.ts';

export interface Description {
  /** OpenAPI 3.0 or 3.1, in one piece. */
  document: JsonObject;
  /** Where some text is first written in its files. */
  placeOf(text: string): Place;
}

const MAX_WARNINGS = 20;
const RULES = [
  'struct',
  'no-unresolved-refs',
  'operation-operationId-unique',
  'operation-parameters-unique',
  'path-parameters-defined',
  'no-identical-paths',
];
/** A page can do without what these refer to. */
const DISPENSABLE = /\/(examples?|externalValue|description|mapping|links|x-[^/]*)(\/|$)/;

/** Writes the version as the bundler wants it, or says why it cannot. YAML reads `openapi: 3.1` as a number. */
function fixVersion(root: unknown): string | undefined {
  const { swagger, openapi } = asObject(root);
  const version = /^3(?:\.([01])(\.\d+.*)?)?$/.exec(asText(openapi) ?? '');
  if (isObject(root) && /^2(\.0)?$/.test(asText(swagger) ?? '')) root.swagger = '2.0';
  else if (isObject(root) && version) root.openapi = `3.${version[1] ?? 0}${version[2] ?? '.0'}`;
  else {
    const found = asText(openapi ?? swagger);
    const advice = 'It must start with "openapi: 3.1.0", "openapi: 3.0.3" or "swagger: \'2.0\'".';
    return `${found ? `Version ${found} is not supported` : 'This is not an OpenAPI description'}. ${advice}`;
  }
  return undefined;
}

function toProblem(
  { message, ruleId, location: [location], suggest }: NormalizedProblem,
  file: string,
): Problem {
  const isLocal = location && !isAbsoluteUrl(location.source.absoluteRef);
  const place = isLocal
    ? { file: location.source.absoluteRef, line: getLineColLocation(location).start.line }
    : { file, line: 1 };
  const where = location && !isLocal ? ` (in ${location.source.absoluteRef})` : '';
  const text = message.replace(
    /^Can't resolve \$ref(?:: (.*))?$/s,
    (_, reason = 'nothing has that name. Check its spelling.') => `This "$ref" cannot be followed: ${reason}`,
  );
  const advice = suggest[0] === undefined ? '' : ` Did you mean "${suggest[0]}"?`;
  return {
    ...place,
    message: text.replace(/\.?$/, '.') + where + advice,
    kind: stopsRendering(ruleId, location?.pointer) ? undefined : 'warning',
  };
}

function stopsRendering(ruleId: string, pointer = ''): boolean {
  return (
    ruleId === 'no-unresolved-refs' &&
    !DISPENSABLE.test(pointer.replace(/\/(properties|schemas|definitions|parameters|headers)\/[^/]*/g, ''))
  );
}

/** Reads, checks and bundles a description. Its flaws are reported, and with one that stops rendering there is no result. */
export async function loadDescription(
  file: string,
  site: PluginHost,
  allowsUrls: boolean,
): Promise<Description | undefined> {
  const externalRefResolver = new Resolver(site, file, allowsUrls);
  const root = await externalRefResolver.resolveDocument(null, file, true);
  if (root instanceof Error) throw root;
  const message = fixVersion(root.parsed);
  if (message) return void site.report({ file, line: 1, message });

  const config = await createConfig({ rules: Object.fromEntries(RULES.map((rule) => [rule, 'warn'])) });
  const flaws: NormalizedProblem[] = [];
  for (const flaw of await lintDocument({ document: root, config, externalRefResolver })) {
    const [location] = flaw.location;
    const holder = location && (await externalRefResolver.resolveDocument(null, location.source.absoluteRef));
    const value =
      holder && !(holder instanceof Error) && lookUp(asObject(holder.parsed), location.pointer ?? '');
    if (!isExactNumber(value)) flaws.push(flaw);
  }
  if (externalRefResolver.faults.length > 0) return void externalRefResolver.faults.forEach(site.report);

  const errors = flaws.filter(({ ruleId, location }) => stopsRendering(ruleId, location[0]?.pointer));
  const warnings = flaws.filter((flaw) => !errors.includes(flaw));
  for (const flaw of [...errors, ...warnings.slice(0, MAX_WARNINGS)]) site.report(toProblem(flaw, file));
  if (warnings.length > MAX_WARNINGS)
    site.report({
      file,
      line: 1,
      kind: 'warning',
      message: `This description has ${warnings.length - MAX_WARNINGS} more flaws. An OpenAPI linter lists them all.`,
    });
  if (errors.length > 0) return undefined;

  const isWhole = externalRefResolver.getFiles().size === 1;
  const bundled = asObject(
    isWhole ? root.parsed : (await bundle({ doc: root, config, externalRefResolver })).bundle.parsed,
  );
  const places = new Map<string, Place>();
  function find(text: string): Place {
    for (const local of externalRefResolver.localFiles.values()) {
      const place = local.find(text);
      if (place) return place;
    }
    return { file, line: 1 };
  }
  return {
    document: bundled.swagger ? upgrade(bundled) : bundled,
    placeOf(text) {
      const place = places.get(text) ?? find(text);
      places.set(text, place);
      return place;
    },
  };
}
