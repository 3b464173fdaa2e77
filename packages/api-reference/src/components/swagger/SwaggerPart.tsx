import { createElement } from 'react';
import { useSwagger } from './system.ts';

interface SwaggerPartProps extends Record<string, unknown> {
  /** The component's name in Swagger UI. `Markdown` renders CommonMark and sanitises it. */
  part: 'Markdown' | 'ModelWrapper' | 'parameters' | 'response';
}

/** One of Swagger UI's own components, connected to its state. */
export function SwaggerPart({ part, ...props }: SwaggerPartProps) {
  return createElement(useSwagger().system.getComponent(part, true), props);
}
