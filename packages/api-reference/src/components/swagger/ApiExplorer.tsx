import { LazyPart } from '@lectern/theme';
import * as styles from './ApiExplorer.css.ts';
import { fetchText, lazyResource } from '../lazyResource.ts';
import { loadSwagger } from './loadSwagger.ts';
import type { SandboxMode, Server } from '../../model/views.ts';

export interface ApiExplorerProps {
  /** Where the browser fetches the bundled OpenAPI 3 description, as JSON. */
  descriptionUrl: string;
  /** Where it fetches the grouping and order of the tags: `{ groups: [{ title?, resources: string[] }] }`. */
  layoutUrl: string;
  /** Real servers to offer beside the sandbox. Without any, no request leaves the browser. */
  servers?: Server[];
  /** With `stateless`, the sandbox answers from the description's examples and remembers nothing. */
  sandbox?: SandboxMode;
}

const explorerFor = lazyResource(async (descriptionUrl: string, layoutUrl: string) => {
  const [code, description, layout] = await Promise.all([
    loadSwagger(() => import('./OperationList.tsx')),
    fetchText(descriptionUrl),
    fetchText(layoutUrl),
  ]);
  return {
    ...code,
    description: code.parseDescription(description, descriptionUrl),
    layout: code.parseLayout(layout, layoutUrl),
  };
});

/** Every operation of an API in Swagger UI, which loads in the browser. `#/tag/operationId` opens one. */
export function ApiExplorer({ descriptionUrl, layoutUrl, servers, sandbox }: ApiExplorerProps) {
  return (
    <div className={styles.explorer}>
      <LazyPart module={explorerFor(descriptionUrl, layoutUrl)} className={styles.placeholder}>
        {({ OperationList, description, layout }) => (
          <OperationList
            key={descriptionUrl}
            {...{ description, descriptionUrl, layout, servers, sandbox }}
          />
        )}
      </LazyPart>
    </div>
  );
}
