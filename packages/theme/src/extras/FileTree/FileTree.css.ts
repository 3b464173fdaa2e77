import File from 'lucide-react/icons/file';
import Folder from 'lucide-react/icons/folder';
import FolderOpen from 'lucide-react/icons/folder-open';
import { iconImage, iconMask } from '../../tokens/iconMask.ts';
import { part, partStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline } from '../../tokens/mixins.ts';
import { rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';

const { color, space, radius } = vars;

export const tree = part('file-tree', {
  padding: space[12],
  border: hairline,
  borderRadius: radius.block,
  background: color.surface,
  ...typeScale.code,
  textAlign: 'start',
});

export const folder = part('file-tree-folder', { margin: 0 });

partStyle(`.${tree} li`, { maxWidth: 'none', margin: 0, padding: 0, listStyle: 'none' });
partStyle(`.${tree} ul`, { margin: `0 0 0 ${rem(15)}`, padding: `0 0 0 ${space[4]}`, borderLeft: hairline });

export const row = part('file-tree-row', {
  position: 'relative',
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: space[16],
  padding: `${rem(3)} ${space[8]} ${rem(3)} ${space[32]}`,
  borderRadius: radius.control,
  outlineOffset: -2,
  overflowWrap: 'anywhere',
  ...colorTransition,
});
partStyle(`.${row}::before`, {
  ...iconMask(File),
  position: 'absolute',
  top: rem(6),
  left: space[8],
  color: color.muted,
});
partStyle(`.${row}[data-kind="folder"]::before`, { color: color.accent, maskImage: iconImage(Folder) });
partStyle(`.${folder}[open] > .${row}::before`, { maskImage: iconImage(FolderOpen) });
partStyle(`.${row}[data-kind="more"]::before`, { content: 'none' });
partStyle(`summary.${row}`, { cursor: 'pointer' });
partStyle(`summary.${row}:hover`, { background: color.fill });
partStyle(`summary.${row}::-webkit-details-marker`, { display: 'none' });

export const name = part('file-tree-name', { color: color.heading, fontFamily: vars.font.mono });
partStyle(`mark.${name}`, {
  marginInline: rem(-4),
  paddingInline: space[4],
  borderRadius: radius.chip,
  background: color.accentSoft,
  color: color.accent,
  fontWeight: 600,
});

export const comment = part('file-tree-comment', { color: color.muted });
