import type { PageModule } from './page.ts';
import type { Place } from './problem.ts';

// Parts of the theme that only some pages use. Each is a page module, which the package ships ready made.

const EXTRAS_ENTRY = '@lectern/theme/extras';

/** The components of each part. Its name is that of its style sheet. */
const PARTS = {
  Accordion: ['Accordion'],
  CodeFold: ['CodeFold'],
  CodeMarks: [],
  Feedback: ['Feedback'],
  Figure: ['Figure'],
  FileTree: ['FileTree', 'FileTreeItem'],
  Kbd: ['Kbd'],
  Term: ['Term'],
  Video: ['Video'],
  Zoom: ['Zoom'],
} satisfies Record<string, string[]>;

export type ExtraPart = keyof typeof PARTS;

export const EXTRA_PARTS = Object.keys(PARTS) as ExtraPart[];

/** The part of each component. A site's or a plugin's component of the same name comes first. */
export const EXTRAS: ReadonlyMap<string, ExtraPart> = new Map(
  EXTRA_PARTS.flatMap((part) => PARTS[part].map((name) => [name, part])),
);

function importOf(part: ExtraPart, names: string[]): string {
  // A figure's image can be enlarged.
  const sheets = part === 'Figure' ? ['Zoom', part] : [part];
  return [
    ...sheets.map((sheet) => `import '${EXTRAS_ENTRY}/${sheet}.css';`),
    ...(names.length > 0 ? [`import { ${names.join(', ')} } from '${EXTRAS_ENTRY}';`] : []),
  ].join('\n');
}

/** The lines that give a page's own code one of these components. */
export function extraImport(name: string): string | undefined {
  const part = EXTRAS.get(name);
  return part && importOf(part, [name]);
}

export function extraModule(part: ExtraPart, place: Place): PageModule {
  const code = [
    importOf(part, PARTS[part]),
    `export const lecternComponents = { ${PARTS[part].join(', ')} };`,
    'export const lecternSlots = () => [];',
  ].join('\n');
  return { id: part, code, files: [], place, isExtra: true };
}

/** Whether any of these holds code that the site or a plugin wrote. */
export const hasOwnCode = (modules: PageModule[] = []) => modules.some(({ isExtra }) => !isExtra);
