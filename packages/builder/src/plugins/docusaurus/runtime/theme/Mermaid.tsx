import { CodeBlock } from '@lectern/theme';
import { Mermaid as Diagram } from 'lectern:mermaid';

export const Mermaid = ({ value }: { value: string }) => (
  <Diagram source={value}>
    <CodeBlock language="mermaid">{value}</CodeBlock>
  </Diagram>
);
