export { MethodBadge, type MethodBadgeProps } from './components/MethodBadge.tsx';
export { ApiLabelsProvider, type ApiLabelsProviderProps } from './components/ApiLabelsProvider.tsx';
export { ApiOperation, type ApiOperationProps } from './components/ApiOperation.tsx';
export { ApiSummary, type ApiSummaryProps } from './components/ApiSummary.tsx';
export { FieldList, type FieldListProps } from './components/FieldList.tsx';
export { OperationIndex, type OperationIndexProps } from './components/OperationIndex.tsx';
export { ResourceIndex, type ResourceIndexProps } from './components/ResourceIndex.tsx';
export type { ApiLabels } from './model/labels.ts';
export type * from './model/views.ts';
