import type { PageContext } from './context.ts';
import { asText } from './json.ts';
import { slugOf } from './operations.ts';
import { flowsOf, schemeAnchor, schemeFacts, schemeKind, securitySchemes } from './security.ts';
import type { Field } from './views.ts';

/** An API's security schemes as rows, with OAuth's flows and scopes nested in them. */
export function schemeFields({ document, labels, anchor, markdown }: PageContext): Field[] {
  const prose = (text: string | undefined) => (text === undefined ? undefined : markdown(text));
  return [...securitySchemes(document)].map(([name, scheme]) => {
    const id = anchor(schemeAnchor(name));
    const flows = flowsOf(scheme, labels).map(({ name: flow, facts, scopes }): Field => ({
      id: anchor(`${id}.${slugOf(flow)}`),
      name: flow,
      type: '',
      facts,
      choices:
        scopes.length === 0
          ? undefined
          : [
              {
                label: labels.scopes,
                variants: scopes.map(([scope, text]) => ({
                  id: anchor(`${id}.${slugOf(scope)}`),
                  name: scope,
                  type: '',
                  description: prose(asText(text)),
                })),
              },
            ],
    }));
    return {
      id,
      name,
      type: scheme.type === 'apiKey' ? labels.apiKey : schemeKind(scheme, labels),
      deprecated: scheme.deprecated === true || undefined,
      description: prose(asText(scheme.description)),
      facts: schemeFacts(scheme, labels),
      choices: flows.length > 0 ? [{ label: labels.flows, variants: flows }] : undefined,
    };
  });
}
