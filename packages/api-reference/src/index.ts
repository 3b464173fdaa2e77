export { MethodBadge, type MethodBadgeProps } from './components/MethodBadge.tsx';
export { ApiLabelsProvider, type ApiLabelsProviderProps } from './components/ApiLabelsProvider.tsx';
export { ApiObject, type ApiObjectProps } from './components/ApiObject.tsx';
export { ApiOperation, type ApiOperationProps } from './components/ApiOperation.tsx';
export { ApiSummary, type ApiSummaryProps } from './components/ApiSummary.tsx';
export { ChangeList, type ChangeListProps } from './components/ChangeList.tsx';
export { FieldList, type FieldListProps } from './components/FieldList.tsx';
export { OperationIndex, type OperationIndexProps } from './components/OperationIndex.tsx';
export { ResourceIndex, type ResourceIndexProps } from './components/ResourceIndex.tsx';
export type { ApiLabels } from './model/labels.ts';
export type {
  Body,
  Choice,
  Fact,
  Field,
  ObjectView,
  OperationLink,
  OperationView,
  Requirement,
  ResourceGroup,
  ResponseView,
  Sample,
  SandboxMode,
  Server,
  Shape,
} from './model/views.ts';
export { ApiExplorer, type ApiExplorerProps } from './components/swagger/ApiExplorer.tsx';
export { TryIt, type TryItProps } from './components/swagger/TryIt.tsx';
export type { TryItLabels } from './sandbox/labels.ts';
