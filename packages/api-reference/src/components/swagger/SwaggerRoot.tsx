import { createContext, use, useMemo, useState, type ReactNode } from 'react';
import SwaggerUI from 'swagger-ui-react';
import type { JsonObject } from '@lectern/theme/model';
import { asObject } from '../../model/json.ts';
import type { Operation } from '../../model/operations.ts';
import { sampleValues } from '../../model/samples/request.ts';
import { idFieldsOf } from '../../sandbox/offers.ts';
import { knownAbout } from './sandboxStorage.ts';
import { INITIAL_VALUE, prepareOperation } from './prepareOperation.ts';
import { replacedParts } from './replacedParts.tsx';
import { chosenServer } from './useConnection.ts';
import * as styles from './swagger.css.ts';
import { keyOf, plain, SwaggerContext, type Api, type System } from './system.ts';

interface SwaggerRootProps extends Api {
  /** The operations that `children` may show. */
  operations: Operation[];
  children: ReactNode;
}

// Swagger UI reads its props once and takes no children, but a context reaches its layout.
const RootContext = createContext<SwaggerRootProps | undefined>(undefined);

function LecternLayout(system: System) {
  const root = use(RootContext);
  if (!root) return null;
  const { description, descriptionUrl, servers = [], sandbox = 'stateful', children } = root;
  return (
    <SwaggerContext value={{ system, description, descriptionUrl, servers, sandbox }}>
      <div className={`swagger-ui ${styles.root}`}>{children}</div>
    </SwaggerContext>
  );
}

type Sampler = (schema: unknown, mediaType?: string, config?: unknown, example?: unknown) => unknown;

/** A form for the sandbox starts with the ids that the reader used last. For a real server, the reader chooses each id. */
function startFor({ description, descriptionUrl, servers = [], sandbox }: Api, operation: Operation) {
  if (chosenServer(servers)) return undefined;
  if (sandbox === 'stateless') return { ids: [] };
  const examples = sampleValues(description, operation).parameters;
  const fields = idFieldsOf(description, operation, knownAbout(descriptionUrl, ''), {}, examples);
  return { ids: fields.filter(({ isRequired }) => isRequired) };
}

function pluginFor(api: Api, operations: Operation[]) {
  return () => ({
    ...replacedParts,
    components: { ...replacedParts.components, LecternLayout },
    fn: {
      // Swagger UI's resolver walks the whole description, expands cycles without bound, and fetches URLs.
      async resolveSubtree(_spec: unknown, [, ...key]: string[]) {
        const operation = operations.find((each) => String(keyOf(each)) === String(key));
        return {
          spec: operation ? prepareOperation(api.description, operation, startFor(api, operation)) : {},
        };
      },
    },
    afterLoad(this: { fn: { getSampleSchema: Sampler } }) {
      const sample = this.fn.getSampleSchema;
      // Examples arrive as text, and Swagger UI's sampler would parse them and round their numbers.
      this.fn.getSampleSchema = (schema, mediaType, config, example) =>
        example ?? asObject(plain(schema))[INITIAL_VALUE] ?? sample(schema, mediaType, config);
    },
  });
}

/**
 * Swagger UI with `children` as its layout. It is given only the names of the operations, and the rest of each when
 * that one is opened, so the size of the description does not slow it.
 */
export function SwaggerRoot(props: SwaggerRootProps) {
  const { description, operations } = props;
  const [api] = useState(props);
  const swagger = useMemo(() => {
    const paths: Record<string, JsonObject> = {};
    for (const [path, method] of operations.map(keyOf)) (paths[path] ??= {})[method] = {};
    return (
      <SwaggerUI
        spec={{ openapi: '3.1.0', paths }}
        plugins={[pluginFor({ ...api, description }, operations)]}
        layout="LecternLayout"
      />
    );
  }, [api, description, operations]);
  return <RootContext value={props}>{swagger}</RootContext>;
}
