export { MethodBadge, type MethodBadgeProps } from './components/MethodBadge.tsx';
