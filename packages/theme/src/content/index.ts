export {
  renderContent,
  type ContentComponents,
  type ContentModule,
  type ContentResources,
} from './renderContent.ts';
