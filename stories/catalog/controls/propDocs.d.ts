declare module 'virtual:prop-docs' {
  /** By the name of the type, such as `CardProps`. */
  const propDocs: Record<string, import('./propDoc.ts').PropDoc[] | undefined>;
  export default propDocs;
}
