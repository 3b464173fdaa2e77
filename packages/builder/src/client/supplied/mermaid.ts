export * from 'mermaid';
export { default } from 'mermaid';
