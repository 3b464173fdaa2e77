/** Where the preset publishes the fonts below, from the Storybook's own address. */
export const LIBRARY_FOLDER = 'lectern-fonts';

const font = (id: string, label: string, kind: 'Serif' | 'Sans serif' | 'Monospace') => ({
  id,
  label,
  kind,
  files: ['normal', 'italic'].map((style) => `${id}-latin-wght-${style}.woff2`),
  licence: `${id}-LICENSE.txt`,
});

/** Variable fonts under the SIL Open Font Licence, by the names of their Fontsource packages. */
export const fontLibrary = [
  font('ibm-plex-sans', 'IBM Plex Sans', 'Sans serif'),
  font('nunito', 'Nunito', 'Sans serif'),
  font('source-serif-4', 'Source Serif 4', 'Serif'),
  font('lora', 'Lora', 'Serif'),
  font('fraunces', 'Fraunces', 'Serif'),
  font('jetbrains-mono', 'JetBrains Mono', 'Monospace'),
];

export const libraryFontOf = (name: string | undefined) =>
  fontLibrary.find(({ files, licence }) => [...files, licence].some((file) => file === name));

export const isLibraryFile = (name: string) => libraryFontOf(name) !== undefined;
