import type { JsonObject, Place, PluginHost, Problem, TextFile } from '@lectern/theme/model';
import {
  bundle,
  createConfig,
  isAbsoluteUrl,
  lintDocument,
  type NormalizedProblem,
} from '@redocly/openapi-core';
import { restoreText } from '../model/restoreText.ts';
import { asObject, asText, entriesOf, isExactNumber, isObject } from '../model/json.ts';
import { lookUp, resolve, stepsOf } from '../model/references.ts';
import { walk, type Path } from '../model/walk.ts';
import { ignoredIn } from './ignored.ts';
import { Resolver } from './Resolver.ts';
import type { Omission } from './omissions.ts';
import { upgrade } from './upgrade.ts';

export interface Description {
  /** OpenAPI 3.0, 3.1 or 3.2, in one piece. */
  document: JsonObject;
  /** What it holds for other tools, or does not use. */
  ignored: Omission[];
  /** Where some text is first written in its files. */
  placeOf: (text: string) => Place;
  /** Where a value of `document` is written, as nearly as is known. It holds on to much memory, so do not keep it. */
  placeAt: (path: Path) => Place;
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
const OPTIONAL_PARTS = /\/(examples?|externalValue|description|mapping|links|x-[^/]*)(\/|$)/;

/** Writes the version as the bundler wants it, or says why it cannot. YAML reads `openapi: 3.1` as a number. */
function fixVersion(root: unknown): string | undefined {
  const { swagger, openapi } = asObject(root);
  const version = /^3(?:\.([012])(\.\d+.*)?)?$/.exec(asText(openapi) ?? '');
  if (isObject(root) && /^2(\.0)?$/.test(asText(swagger) ?? '')) root.swagger = '2.0';
  else if (isObject(root) && version) root.openapi = `3.${version[1] ?? 0}${version[2] ?? '.0'}`;
  else {
    const found = asText(openapi ?? swagger);
    const advice =
      'It must start with "openapi: 3.2.0", "openapi: 3.1.0", "openapi: 3.0.3" or "swagger: \'2.0\'".';
    return `${found ? `Version ${found} is not supported` : 'This is not an OpenAPI description'}. ${advice}`;
  }
  return undefined;
}

function toProblem(
  { message, ruleId, location: [location], suggest }: NormalizedProblem,
  file: string,
  { parsedFiles }: Resolver,
): Problem {
  const isLocal = location && !isAbsoluteUrl(location.source.absoluteRef);
  const holder = isLocal ? parsedFiles.get(location.source.absoluteRef) : undefined;
  const steps = [...stepsOf(location?.pointer ?? ''), ...(ruleId === 'no-unresolved-refs' ? ['$ref'] : [])];
  const place = holder?.placeOf(...steps) ?? { file, line: 1 };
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
    !OPTIONAL_PARTS.test(pointer.replace(/\/(properties|schemas|definitions|parameters|headers)\/[^/]*/g, ''))
  );
}

/** OpenAPI 3.2 allows a `$ref` in place of a media type. With those followed, nothing else needs to know. */
function inlineMediaTypes(document: JsonObject): void {
  walk(document, ({ content }) => {
    for (const [type, media] of entriesOf(content)) asObject(content)[type] = resolve(document, media);
  });
}

/** Bundling moves values, so among several files a key is looked for by its name. */
function findKey(key: string, { localFiles }: Resolver, entry: string): Place {
  const places = [...localFiles.values()].map((local) => local.find(`"${key}":`) ?? local.find(` ${key}:`));
  return places.find(Boolean) ?? { file: entry, line: 1 };
}

function textFinder(files: TextFile[], entry: string): Description['placeOf'] {
  const places = new Map<string, Place>();
  return (text) => {
    const place = places.get(text) ??
      files.find((file) => file.text.includes(text))?.find(text) ?? { file: entry, line: 1 };
    places.set(text, place);
    return place;
  };
}

/** Reads, checks and bundles a description. It reports the problems, and returns nothing if one of them stops rendering. */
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

  const isNewest = asText(asObject(root.parsed).openapi)?.startsWith('3.2');
  const config = await createConfig({ rules: Object.fromEntries(RULES.map((rule) => [rule, 'warn'])) });
  const findings: NormalizedProblem[] = [];
  for (const finding of await lintDocument({ document: root, config, externalRefResolver })) {
    const [location] = finding.location;
    const holder = location && (await externalRefResolver.resolveDocument(null, location.source.absoluteRef));
    const value =
      holder && !(holder instanceof Error) && lookUp(asObject(holder.parsed), location.pointer ?? '');
    // OpenAPI 3.2 made a response's description optional, and the linter does not know yet.
    const isAllowed = isNewest && finding.message.startsWith('The field `description` must be present');
    if (!isExactNumber(value) && !isAllowed) findings.push(finding);
  }
  if (externalRefResolver.problems.length > 0) return void externalRefResolver.problems.forEach(site.report);

  const errors = findings.filter(({ ruleId, location }) => stopsRendering(ruleId, location[0]?.pointer));
  const warnings = findings.filter((finding) => !errors.includes(finding));
  for (const finding of [...errors, ...warnings.slice(0, MAX_WARNINGS)])
    site.report(toProblem(finding, file, externalRefResolver));
  if (warnings.length > MAX_WARNINGS)
    site.report({
      file,
      line: 1,
      kind: 'warning',
      message: `This description has ${warnings.length - MAX_WARNINGS} more problems. An OpenAPI linter lists them all.`,
    });
  if (errors.length > 0) return undefined;

  const isWhole = externalRefResolver.getFiles().size === 1;
  const bundled = asObject(
    isWhole ? root.parsed : (await bundle({ doc: root, config, externalRefResolver })).bundle.parsed,
  );
  const ignored = ignoredIn(bundled);
  if (isNewest) inlineMediaTypes(bundled);
  restoreText(bundled, externalRefResolver.spellings);
  const isSwagger = bundled.swagger !== undefined;
  return {
    document: isSwagger ? upgrade(bundled) : bundled,
    ignored,
    placeAt(path) {
      const only = externalRefResolver.localFiles.size === 1 && externalRefResolver.parsedFiles.get(file);
      if (!only) return findKey(String(path.at(-1)), externalRefResolver, file);
      const isDefinition = isSwagger && path[0] === 'components' && path[1] === 'schemas';
      return only.placeOf(...(isDefinition ? ['definitions', ...path.slice(2)] : path));
    },
    placeOf: textFinder([...externalRefResolver.localFiles.values()], file),
  };
}
