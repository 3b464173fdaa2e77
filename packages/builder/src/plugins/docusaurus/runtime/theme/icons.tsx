import ArrowIcon from 'lucide-react/icons/chevrons-left';
import Check from 'lucide-react/icons/check';
import Contrast from 'lucide-react/icons/contrast';
import CopyIcon from 'lucide-react/icons/copy';
import ExternalLinkIcon from 'lucide-react/icons/external-link';
import Globe from 'lucide-react/icons/globe';
import House from 'lucide-react/icons/house';
import InfoIcon from 'lucide-react/icons/info';
import Languages from 'lucide-react/icons/languages';
import Lightbulb from 'lucide-react/icons/lightbulb';
import Mail from 'lucide-react/icons/mail';
import MenuIcon from 'lucide-react/icons/menu';
import Moon from 'lucide-react/icons/moon';
import OctagonAlert from 'lucide-react/icons/octagon-alert';
import Pencil from 'lucide-react/icons/pencil';
import StickyNote from 'lucide-react/icons/sticky-note';
import Sun from 'lucide-react/icons/sun';
import TextWrap from 'lucide-react/icons/text-wrap';
import TriangleAlert from 'lucide-react/icons/triangle-alert';
import Cross from 'lucide-react/icons/x';
import type { ComponentProps } from 'react';

type Props = ComponentProps<'svg'>;

// Each has the size of Docusaurus's icon, which a site's CSS expects.
export const Arrow = (props: Props) => <ArrowIcon size={20} {...props} />;
export const Close = (props: Props) => <Cross size={21} {...props} />;
export const Copy = (props: Props) => <CopyIcon {...props} />;
export const DarkMode = (props: Props) => <Moon {...props} />;
export const Edit = (props: Props) => <Pencil size={20} {...props} />;
export const ExternalLink = (props: Props) => (
  <ExternalLinkIcon size={13.5} style={{ marginInlineStart: '0.3rem' }} {...props} />
);
export const Home = (props: Props) => <House {...props} />;
export const Language = (props: Props) => <Languages size={20} {...props} />;
export const LightMode = (props: Props) => <Sun {...props} />;
export const Menu = (props: Props) => <MenuIcon size={30} {...props} />;
export const Success = (props: Props) => <Check {...props} />;
export const SystemColorMode = (props: Props) => <Contrast {...props} />;
export const WordWrap = (props: Props) => <TextWrap {...props} />;
export const Website = (props: Props) => <Globe size="1em" {...props} />;
export const Email = (props: Props) => <Mail size="1em" {...props} />;
export const Danger = (props: Props) => <OctagonAlert {...props} />;
export const Info = (props: Props) => <InfoIcon {...props} />;
export const Note = (props: Props) => <StickyNote {...props} />;
export const Tip = (props: Props) => <Lightbulb {...props} />;
export const Warning = (props: Props) => <TriangleAlert {...props} />;
