import { part, partStyle } from '../../tokens/layered.ts';
import { colorTransition, hairline, rtl } from '../../tokens/mixins.ts';
import { media, rem, typeScale } from '../../tokens/scales.ts';
import { vars } from '../../tokens/vars.css.ts';
import { code, codeBlock, copy } from '../CodeBlock/CodeBlock.css.ts';

const { color, space } = vars;

/** Where tabs cannot be switched, every panel shows under its label. */
const allPanels = `${media.noScript}, print`;

export const tabs = part('tabs', { position: 'relative', minWidth: 0 });

export const header = part('tabs-header', {
  boxShadow: `inset 0 -1px ${color.border}`,
  '@media': { [allPanels]: { display: 'none' } },
});

export const list = part('tab-list', { display: 'flex', marginInline: rem(-8), scrollbarWidth: 'none' });

export const tab = part('tab', {
  position: 'relative',
  flex: 'none',
  height: rem(40),
  minWidth: rem(40),
  padding: `0 ${space[8]}`,
  marginInlineEnd: space[4],
  border: 0,
  borderRadius: vars.radius.control,
  outlineOffset: -2,
  background: 'none',
  color: `var(--lectern-tab-mark, ${color.muted})`,
  ...typeScale.navigation,
  fontWeight: 500,
  cursor: 'pointer',
  ...colorTransition,
  '@media': { [media.mobile]: { height: vars.size.touch, minWidth: vars.size.touch } },
});

export const icon = part('tab-icon', { marginInlineEnd: space[8] });

partStyle(`.${icon} svg`, { width: '1.25em', height: '1.25em', verticalAlign: '-0.25em' });
partStyle(`.${tab}:hover`, { color: `var(--lectern-tab-mark, ${color.heading})` });
// A variable, so that the boot script can move the mark to a remembered tab.
partStyle(`.${tab}[aria-selected="true"]`, { vars: { '--lectern-tab-mark': color.accent } });
partStyle(`.${tab}::after`, {
  content: '""',
  position: 'absolute',
  inset: `auto ${space[8]} 0`,
  borderBottom: '2px solid var(--lectern-tab-mark)',
});

export const panel = part('tab-panel', {
  paddingTop: space[16],
  borderRadius: vars.radius.chip,
  '@media': { [allPanels]: { display: 'block' } },
});

partStyle(`.${panel}::before`, {
  '@media': {
    [allPanels]: {
      content: 'attr(data-label)',
      display: 'block',
      marginBottom: space[8],
      color: color.heading,
      ...typeScale.navigation,
      fontWeight: 600,
    },
  },
});

// When each panel is one code block, the tabs become that block's header.
const codeTabs = `.${tabs}:has(> .${panel} > .${codeBlock}):not(:has(> .${panel} > :not(.${codeBlock}:only-child)))`;
const tabbedCode = `${codeTabs} > .${panel} > .${codeBlock}`;
const whileSwitchable = (rule: Parameters<typeof partStyle>[1]) => ({
  '@media': { 'screen and (scripting: enabled)': rule },
});

partStyle(
  codeTabs,
  whileSwitchable({ border: hairline, borderRadius: vars.radius.block, background: color.surface }),
);
partStyle(`${codeTabs} > .${header}`, { paddingInline: `${space[16]} ${rem(56)}` });
partStyle(`${codeTabs} .${tab}`, typeScale.caption);
partStyle(`${codeTabs} > .${panel}`, whileSwitchable({ padding: 0, borderRadius: 'inherit' }));
partStyle(tabbedCode, whileSwitchable({ position: 'static', border: 0 }));
partStyle(`${tabbedCode} > .${code} > code`, { vars: { '--lectern-code-end': space[16] } });
partStyle(`${tabbedCode} > .${copy}`, {
  top: rem(4),
  boxShadow: 'none',
  '@media': { [media.mobile]: { top: rem(6) } },
});
partStyle(`${rtl} ${codeTabs} .${copy}`, { left: space[8], right: 'auto' });
